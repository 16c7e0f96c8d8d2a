"""nbgrader reads this file when it is started in this folder."""

c = get_config()  # noqa: F821 (Jupyter supplies it)

c.CourseDirectory.course_id = "passbook"

# A stub must compile in a method or a lambda of any type.
c.ClearSolutions.code_stub = {"java": "// Your code goes here.\nthrow unanswered();"}

# The kernel stops an answer that never ends. This limit is for any other cell.
c.Execute.timeout = 600
