"""nbgrader reads this file when it is started in this folder."""

import re
from pathlib import Path

from nbformat.v4 import new_output
from nbgrader.converters import Autograde, GenerateFeedback
from nbgrader.preprocessors import ClearHiddenTests, NbGraderPreprocessor, SaveAutoGrades

COURSE = Path(__file__).resolve().parent

# Where assignments and feedback change hands. For students with accounts of their own, name a
# folder that all can write to. Their commands look in /usr/local/share/nbgrader/exchange.
EXCHANGE = COURSE / "exchange"


class PartialCredit(NbGraderPreprocessor):
    """Turns the share that a failed cell has earned into points.

    nbgrader goes by a cell's first result or error, and takes a result that is a number as points.
    """

    CREDIT = "application/vnd.passbook.credit+json"

    def preprocess_cell(self, cell, resources, index):
        points = cell.metadata.get("nbgrader", {}).get("points")
        credits = [out.data[self.CREDIT] for out in cell.get("outputs", []) if self.CREDIT in out.get("data", {})]
        if credits:
            cell.outputs = [out for out in cell.outputs if self.CREDIT not in out.get("data", {})]
        if points and credits and self.is_one_test(cell.source):
            earned = min(points, round(points * credits[-1]["earned"] / credits[-1]["outOf"], 2))
            data = {"text/plain": str(earned), "text/html": f"<b>{earned:g} of {points:g} points</b>"}
            cell.outputs.insert(0, new_output("execute_result", data, execution_count=cell.execution_count))
        return cell, resources

    @staticmethod
    def is_one_test(source):
        """A cell ends at its first failure, so one call's share says nothing of the tests after it."""
        _, *after_calls = re.split(r"\bgrade\s*\(", source)
        return source.lstrip().startswith("%%test") or (len(after_calls) == 1 and "BEGIN HIDDEN TESTS" not in after_calls[0])


class SpacedTables(NbGraderPreprocessor):
    """nbgrader's page of feedback leaves no space between a table's columns."""

    def preprocess(self, notebook, resources):
        resources["inlining"]["css"].append("th, td { padding: 2px 8px; } table { margin-bottom: 1em; }")
        return notebook, resources


c = get_config()  # noqa: F821 (Jupyter supplies it)

c.CourseDirectory.course_id = "passbook"
c.CourseDirectory.root = str(COURSE)

EXCHANGE.mkdir(exist_ok=True)
c.Exchange.root = str(EXCHANGE)

# A stub must compile in a method or a lambda of any type.
c.ClearSolutions.code_stub = {"java": "// Your code goes here.\nthrow unanswered();"}

# The kernel stops an answer that never ends. This limit is for any other cell.
c.Execute.timeout = 600

grading = Autograde.autograde_preprocessors.default()
grading.insert(grading.index(SaveAutoGrades), PartialCredit)
c.Autograde.autograde_preprocessors = grading

# nbgrader would print the hidden tests in each student's feedback.
c.GenerateFeedback.preprocessors = [ClearHiddenTests, *GenerateFeedback.preprocessors.default(), SpacedTables]
