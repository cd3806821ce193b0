import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { www } from './headless.js';

const { actions, commands, Store } = www;

/** A store whose one mode asks for the task that `state.topic` names. The test ends each run. */
function asker(t, runs, extras = {}) {
  const run = (job) => new Promise((finish) => runs.push({ ...job, finish }));
  const derive = (_, { topic }, scope) => ({
    picture: { board: { n: 1 } },
    status: topic && scope.ask({ key: [topic], run, ...extras }),
  });
  const modes = { only: { initial: {}, code: { value: { derive } } } };
  const store = new Store({ modes, features: {} }, actions.initialState(modes), () => {});
  store.resume();
  t.after(() => store.suspend());
  return store;
}

async function ask(store, topic) {
  store.dispatch(actions.set({ topic }));
  await setImmediate();
}

test('askers share one run, which goes on until the last has left', async (t) => {
  const runs = [];
  const stores = [asker(t, runs), asker(t, runs), asker(t, runs)];
  for (const store of stores) await ask(store, 'a');
  await ask(stores[0], undefined);
  assert.deepEqual(
    runs.map(({ signal }) => signal.aborted),
    [false],
  );
  runs[0].finish(92);
  await setImmediate();
  assert.deepEqual(
    stores.map(({ model }) => model.status?.value),
    [undefined, 92, 92],
  );
});

test('a task that is no longer asked for stops, and its late result is disposed of', async (t) => {
  const [runs, disposed] = [[], []];
  const store = asker(t, runs, { dispose: (value) => disposed.push(value) });
  await ask(store, 'a');
  await ask(store, 'b');
  assert.deepEqual(
    runs.map(({ signal }) => signal.aborted),
    [true, false],
  );
  runs[0].finish('late');
  runs[1].finish('wanted');
  await setImmediate();
  assert.deepEqual([store.model.status.value, disposed], ['wanted', ['late']]);
  await ask(store, undefined);
  assert.deepEqual(disposed, ['late', 'wanted']);
});

test('a task that is dropped at once never starts', async (t) => {
  const runs = [];
  const store = asker(t, runs);
  ask(store, 'a');
  await ask(store, undefined);
  assert.equal(runs.length, 0);
});

test('a task on request waits, and can be started, cancelled and started again', async (t) => {
  const runs = [];
  const store = asker(t, runs, { isManual: true });
  await ask(store, 'a');
  const idle = [store.model.status.isIdle];
  for (const action of ['start', 'cancel', 'start']) {
    store.dispatch(store.model.status[action]);
    await setImmediate();
    idle.push(store.model.status.isIdle);
  }
  assert.deepEqual(idle, [true, false, true, false]);
  assert.deepEqual(
    runs.map(({ signal }) => signal.aborted),
    [true, false],
  );
  await ask(store, 'b');
  assert.deepEqual(store.state.requests, []);
});

test('a suspended store starts nothing, and takes up its work when it resumes', async (t) => {
  const runs = [];
  const store = asker(t, runs);
  await ask(store, 'a');
  store.suspend();
  await ask(store, 'a');
  store.resume();
  await setImmediate();
  assert.deepEqual(
    runs.map(({ signal }) => signal.aborted),
    [true, false],
  );
});

/** A command that the test ends. Its outcome goes into `state.outcome`. */
const command = (runs, extras = {}) =>
  commands.startCommand({
    name: 'work',
    run: (job, report) => new Promise((finish) => runs.push({ ...job, report, finish })),
    onDone: (outcome) => actions.set({ outcome }),
    onAbandon: actions.set({ outcome: 'abandoned' }),
    ...extras,
  });

test('a command runs once, dispatches its action, and leaves nothing in the state', async (t) => {
  const runs = [];
  const store = asker(t, []);
  const before = store.state;
  store.dispatch(command(runs));
  store.dispatch();
  assert.deepEqual([runs.length, store.state, store.isIdle], [1, before, false]);
  runs[0].finish('done');
  await setImmediate();
  assert.deepEqual([store.state.outcome, store.isIdle], ['done', true]);
});

test('a command is abandoned when it is replaced, outdated or suspended', async (t) => {
  for (const end of [
    (store) => store.dispatch(command([])),
    (store) => store.dispatch(actions.set({ isOutdated: true })),
    (store) => store.suspend(),
  ]) {
    const runs = [];
    const store = asker(t, []);
    store.dispatch(command(runs, { isCurrent: ({ isOutdated }) => !isOutdated }));
    end(store);
    runs[0].finish('late');
    await setImmediate();
    assert.deepEqual([runs[0].signal.aborted, store.state.outcome], [true, 'abandoned']);
  }
});

test('a command that the user cancels can keep its partial result', async (t) => {
  const runs = [];
  const store = asker(t, []);
  store.dispatch(command(runs, { onCancel: (outcome) => actions.set({ outcome }) }));
  runs[0].report('half');
  store.dispatch(commands.cancelCommand('work'));
  assert.deepEqual([runs[0].signal.aborted, store.state.outcome], [true, 'half']);
});
