// Plants a tree on one in ten of the park's empty tiles.
//   parkforge edit my.park --script plant-trees.js -o planted.park
registerPlugin({
  name: 'plant-trees',
  targetApiVersion: 1,
  main() {
    const size = map.size;
    let planted = 0;
    for (let y = 1; y < size.y - 1; y++) {
      for (let x = 1; x < size.x - 1; x++) {
        if (context.getRandom(0, 10) > 0 || map.getTile(x, y).elements.length > 1) continue;
        // With a callback, a refusal (water, no money) is an answer and not an error.
        context.executeAction('place_scenery', { object: 'rct2.scenery_small.tcf', at: { x, y } }, result => {
          if (!result.error) planted++;
        });
      }
    }
    console.log(`planted ${planted} trees`);
  },
});
