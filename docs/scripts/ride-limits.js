// House rules for a contest: no ride may be dull or brutal.
//   parkforge check entries/ --script ride-limits.js
registerPlugin({
  name: 'ride-limits',
  targetApiVersion: 1,
  main() {
    for (const ride of map.rides) {
      const ratings = context.testRide(ride.id)?.test?.ratings;
      if (!ratings) continue;
      const [excitement, intensity] = ratings;
      if (excitement < 300)
        context.report({ code: 'dull-ride', severity: 'warning', place: ride.name, message: `excitement is ${excitement / 100}` });
      if (intensity > 1000)
        context.report({ code: 'brutal-ride', severity: 'error', place: ride.name, message: `intensity is ${intensity / 100}` });
    }
  },
});
