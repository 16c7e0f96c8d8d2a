"""Lets the JupyterLab of ./passbook fetch and submit what was released from instructor/."""

from pathlib import Path

EXCHANGE = Path(__file__).resolve().parents[2] / "instructor" / "exchange"
EXCHANGE.mkdir(parents=True, exist_ok=True)

c = get_config()  # noqa: F821 (Jupyter supplies it)
c.CourseDirectory.course_id = "passbook"
c.Exchange.root = str(EXCHANGE)
