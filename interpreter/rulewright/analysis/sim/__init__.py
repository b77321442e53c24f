"""Many games between bots: `plan` a job, run a `Simulation` of it, and `report` its tally."""

from rulewright.analysis.sim.job import Job
from rulewright.analysis.sim.planning import plan
from rulewright.analysis.sim.playing import save_of
from rulewright.analysis.sim.report import report
from rulewright.analysis.sim.running import Simulation

__all__ = ["Job", "Simulation", "plan", "report", "save_of"]
