// Logs the crowd each day, and reports each crash.
//   parkforge sim my.park --ticks 40000 --script crowd-log.js
registerPlugin({
  name: 'crowd-log',
  targetApiVersion: 1,
  main() {
    context.subscribe('interval.day', () => {
      console.log(`year ${date.year}, month ${date.month + 1}, day ${date.day}: ${park.guests} guests, rating ${park.rating}`);
    });
    context.subscribe('vehicle.crash', ({ id, crashIntoType }) => {
      context.report({ code: 'crash', severity: 'error', message: `car ${id} hit ${crashIntoType} at tick ${date.ticksElapsed}` });
    });
  },
});
