// Python's `signal.alarm`, for a worker in which no timer can fire while Python runs.

const SIGALRM = 14;

/**
 * Running Python keeps reading a signal's number from the first place of its interrupt buffer.
 * That is meant to be memory shared with another thread, which needs headers that file hosts do
 * not send, so this one looks at the clock instead.
 * @param {{setInterruptBuffer: (buffer?: object) => void}} pyodide
 * @returns {(seconds: number) => void} sets the alarm, or with 0 turns it off
 */
export const alarmFor = (pyodide) => (seconds) => {
  let due = Date.now() + seconds * 1000;
  const buffer = {
    get 0() {
      if (Date.now() < due) return 0;
      due = Infinity;
      return SIGALRM;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(seconds ? buffer : undefined);
};
