// The yardstick: prints [milliseconds, grade] for as many Sudokus as the argument asks for.
import Qqwing from "qqwing";

const WARM_UP = 10;

function generateAndGrade() {
  const started = performance.now();
  const sudoku = new Qqwing();
  sudoku.generatePuzzle();
  sudoku.setRecordHistory(true);
  sudoku.solve();
  const grade = sudoku.getDifficultyAsString().toLowerCase();
  return [performance.now() - started, grade];
}

const runs = Array.from({ length: WARM_UP + Number(process.argv[2]) }, generateAndGrade);
console.log(JSON.stringify(runs.slice(WARM_UP)));
