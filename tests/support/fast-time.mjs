// Loaded into servers with `node --import`, it makes their dates and jobs run 30 times as fast from one instant.
const start = Number(process.env.FAST_TIME_START);
const factor = 30;

const RealDate = Date;
const now = () => start + (RealDate.now() - start) * factor;
globalThis.Date = new Proxy(RealDate, {
  construct: (target, given, subclass) =>
    Reflect.construct(target, given.length > 0 ? given : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
});
const realInterval = setInterval;
globalThis.setInterval = (work, everyMs, ...rest) => realInterval(work, everyMs / factor, ...rest);
