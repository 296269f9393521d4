// The scripts' API, on top of the one native function. docs/parkforge.d.ts describes it.
(function (global) {
  'use strict';
  const native = global.__call, call = (name, argument = null) => JSON.parse(native(name, JSON.stringify(argument)));
  for (const name of ['__call', 'Date', 'performance', 'WeakRef', 'FinalizationRegistry', 'Atomics']) delete global[name];
  Math.random = () => call('random') / 2 ** 32;

  const API_VERSION = 1, hooks = { start: [] };
  for (const hook of ['interval.tick', 'interval.day', 'action.query', 'action.execute', 'ride.ratings.calculate',
    'vehicle.crash', 'guest.generation', 'run.end']) hooks[hook] = [];
  const emit = (hook, event) => {
    for (const listener of hooks[hook])
      if (listener(event) instanceof Promise) throw new Error('main and hooks cannot be async, as nothing is ever awaited');
    return event;
  };
  const view = (name, keys) => Object.defineProperties({}, Object.fromEntries(
    keys.map(key => [key, { enumerable: true, get: () => call(name)[key] }])));

  function query(action, args) {
    return emit('action.query', { action, args, result: call('query', { ...args, type: action }) }).result;
  }
  function execute(action, args) {
    const verdict = query(action, args);
    return verdict.error ? verdict
      : emit('action.execute', { action, args, result: call('execute', { ...args, type: action }) }).result;
  }
  function storage() {
    const all = () => JSON.parse(call('storage') ?? '{}'), own = () => all()[plugin] ?? {};
    return {
      getAll: own,
      has: key => key in own(),
      get: (key, otherwise) => own()[key] ?? otherwise,
      set: (key, value) => { execute('set_park', { storage: JSON.stringify({ ...all(), [plugin]: { ...own(), [key]: value } }) }); },
    };
  }

  let plugin;
  global.registerPlugin = ({ name, targetApiVersion, main }) => {
    if (targetApiVersion !== API_VERSION) throw new Error(`targetApiVersion must be ${API_VERSION}`);
    plugin = String(name);
    hooks.start.push(main);
  };
  global.__emit = (hook, json) => {
    if (hook === 'start' && plugin === undefined) throw new Error('the script does not call registerPlugin');
    const event = emit(hook, json ? JSON.parse(json) : undefined);
    if (hook === 'ride.ratings.calculate' && JSON.stringify(event) !== json)
      execute('set_ride', { ride: event.rideId, ratings: [event.excitement, event.intensity, event.nausea].map(Math.trunc) });
  };
  global.console = { log: (...parts) => call('log', parts.map(part => typeof part === 'string' ? part : JSON.stringify(part)).join(' ')) };
  global.context = {
    apiVersion: API_VERSION,
    subscribe(hook, listener) {
      if (hook === 'start' || !hooks[hook]) throw new Error(`there is no hook ${hook}`);
      call('subscribe', hook);
      hooks[hook] = [...hooks[hook], listener];
      return { dispose() { hooks[hook] = hooks[hook].filter(other => other !== listener); } };
    },
    queryAction(action, args, callback) { const result = query(action, args); callback?.(result); return result; },
    executeAction(action, args, callback) {
      const result = execute(action, args);
      // With nobody to hear of a refusal, it would pass unseen.
      if (!callback && result.error) throw new Error(`${action}: ${result.errorMessage ?? 'a hook refused it'}`);
      callback?.(result);
      return result;
    },
    getRandom: (least, bound) => least + Math.floor(Math.random() * (bound - least)),
    getParkStorage: storage,
    testRide: id => call('test', [id]),
    report(finding) {
      if (!['error', 'warning', 'note'].includes(finding.severity)) throw new Error('severity is error, warning or note');
      call('report', finding);
    },
  };
  global.park = view('park', ['name', 'cash', 'bankLoan', 'rating', 'guests', 'entranceFee', 'value', 'totalAdmissions']);
  global.date = view('date', ['ticksElapsed', 'day', 'month', 'year']);
  global.map = {
    get size() { return call('size'); },
    get rides() { return call('rides'); },
    getRide: id => call('ride', [id]),
    getTile: (x, y) => ({ x, y, elements: call('tile', [x, y]) }),
    getEntity: id => call('entities', id)[0] ?? null,
    getAllEntities: type => call('entities', String(type)),
  };
})(globalThis);
