"""A survey's details: the job, its parties, the agency, its people and its instruments."""

from dataclasses import dataclass

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.catalogue import Nature, Quantity

LOGO = "logo"  # the entry that names the logo among a survey's files
ANVIL_CHECKS = ("anvil_before", "anvil_after")
SURFACE_CONDITION = "surface"  # an entry
MEMBER_ORDER = "member_order"  # an entry
WEAKEST_FIRST = "weakest"  # its other option


def _details(*rows: tuple[str, str, str]) -> dict[str, Quantity]:
    """Each row is a name, a label, and the other labels that record sheets use."""
    return {name: Quantity(name, label, Nature.TEXT, aliases=other) for name, label, other in rows}


JOB = _details(
    ("number", N_("Report number"), "report_no 报告编号 報告編號"),
    ("client", N_("Client"), "customer 委托单位 委托方 委託單位"),
    ("project", N_("Project"), "project_name job 工程名称 项目名称 工程名稱"),
    ("structure", N_("Structure"), "单位工程 单位工程名称 结构类型"),
    ("date", N_("Date of test"), ""),
    ("order_number", N_("Order number"), "order_no job_no job_number 委托编号 委托单号 委托单编号"),
    ("order_date", N_("Order date"), "委托日期"),
    ("report_date", N_("Date of report"), ""),
    ("record_number", N_("Record number"), "record_no 记录编号 原始记录编号"),
)
PARTIES = _details(
    ("owner", N_("Owner"), "建设单位"),
    ("contractor", N_("Contractor"), "施工单位"),
    ("supervisor", N_("Supervising firm"), "监理单位"),
    ("designer", N_("Designer"), "设计单位"),
    ("witness", N_("Witness"), "见证人 见证单位"),
)
CONDITIONS = _details(
    (SURFACE_CONDITION, N_("Surface condition"), ""),
    (
        "weather",
        N_("Weather and temperature"),
        "weather temperature 天气 天气及温度 环境温度 检测环境 环境条件",
    ),
    (
        "anvil_before",
        N_("Anvil check before"),
        "anvil anvil_check 率定 率定值 钢砧率定值 测前率定值 检测前率定值 检测前",
    ),
    ("anvil_after", N_("Anvil check after"), "测后率定值 检测后率定值 检测后"),
)
PEOPLE = _details(
    (
        "tester",
        N_("Tested by"),
        "operator inspector 检测 检测人 检测员 检测人员 试验 试验员 测试 测试人",
    ),
    ("second_tester", N_("Second tester"), ""),
    ("recorder", N_("Recorded by"), "记录 记录人 记录员"),
    ("record_checker", N_("Record checked by"), "checked_by 校核 校核人 复核 复核人"),
    ("checker", N_("Reviewed by"), "reviewer 审核 审核人"),
    ("approver", N_("Approved by"), "批准 批准人"),
)
AGENCY = _details(
    ("laboratory", N_("Testing agency"), "检测单位 检测机构"),
    ("address", N_("Address"), ""),
    ("phone", N_("Telephone"), ""),
    ("accreditation", N_("Accreditation number"), ""),
    ("statements", N_("Statements"), ""),  # under the Chinese standards
    ("unsealed_statements", N_("Statements"), ""),  # under the others
)


@dataclass(frozen=True)
class InstrumentKind:
    name: str  # of the entry for its model. The entries for the rest begin with it
    label: str
    aliases: str = ""
    serial_aliases: str = ""

    @property
    def title(self) -> Message:
        return msg(self.label)

    @property
    def serial(self) -> str:
        return f"{self.name}_serial"

    @property
    def calibrated(self) -> str:
        return f"{self.name}_calibrated"

    @property
    def valid_until(self) -> str:
        return f"{self.name}_valid_until"

    @property
    def entries(self) -> tuple[str, str, str, str]:
        return self.name, self.serial, self.calibrated, self.valid_until


HAMMER = InstrumentKind(
    "hammer", N_("Rebound hammer"), "hammer_model 回弹仪型号", "hammer_no 回弹仪编号"
)
PULSE_METER = InstrumentKind(
    "instrument", N_("Ultrasonic instrument"), "超声仪 超声仪型号", "超声仪编号"
)
DEPTH_GAUGE = InstrumentKind("gauge", N_("Carbonation depth gauge"), "碳化深度测量仪")
PRESS = InstrumentKind("press", N_("Compression testing machine"), "压力试验机", "压力试验机编号")
INSTRUMENT_KINDS = {kind.name: kind for kind in (HAMMER, PULSE_METER, DEPTH_GAUGE, PRESS)}
INSTRUMENT_HEADERS = (
    N_("Make and model"),
    N_("Serial number"),
    N_("Calibrated on"),
    N_("Valid until"),
)


def _of_instrument(kind: InstrumentKind) -> dict[str, Quantity]:
    return _details(
        (kind.name, kind.label, kind.aliases),
        (kind.serial, N_("Serial number"), kind.serial_aliases),
        (kind.calibrated, N_("Calibrated on"), ""),
        (kind.valid_until, N_("Valid until"), ""),
    )


DETAILS = {
    **JOB,
    **PARTIES,
    **CONDITIONS,
    **PEOPLE,
    **AGENCY,
    **{n: each for kind in INSTRUMENT_KINDS.values() for n, each in _of_instrument(kind).items()},
    **_details(
        ("notes", N_("Notes and deviations"), ""), (MEMBER_ORDER, N_("Order of members"), "")
    ),
}
