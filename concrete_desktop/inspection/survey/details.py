"""A survey's details: the job, its parties, the agency, its people and its instruments."""

from dataclasses import dataclass

from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.catalogue import Nature, Quantity

LOGO = "logo"  # the entry that names the logo among a survey's files
MEMBER_ORDER, WEAKEST_FIRST = "member_order", "weakest"  # an entry, and its other option


def _details(*rows: tuple[str, str, str]) -> dict[str, Quantity]:
    """Each row is a name, a label, and the other labels that record sheets use."""
    return {name: Quantity(name, label, Nature.TEXT, aliases=other) for name, label, other in rows}


JOB = _details(
    ("number", "Report number", "report_no 报告编号 報告編號"),
    ("client", "Client", "customer 委托单位 委托方 委託單位"),
    ("project", "Project", "project_name job 工程名称 项目名称 工程名稱"),
    ("structure", "Structure", "单位工程 单位工程名称 结构类型"),
    ("date", "Date of test", ""),
    ("order_number", "Order number", "order_no job_no job_number 委托编号 委托单号 委托单编号"),
    ("order_date", "Order date", "委托日期"),
    ("report_date", "Date of report", ""),
    ("record_number", "Record number", "record_no 记录编号 原始记录编号"),
)
PARTIES = _details(
    ("owner", "Owner", "建设单位"),
    ("contractor", "Contractor", "施工单位"),
    ("supervisor", "Supervising firm", "监理单位"),
    ("designer", "Designer", "设计单位"),
    ("witness", "Witness", "见证人 见证单位"),
)
CONDITIONS = _details(
    ("surface", "Surface condition", ""),
    ("weather", "Weather and temperature", "weather temperature 天气 环境温度 检测环境 环境条件"),
    (
        "anvil_before",
        "Anvil check before",
        "anvil anvil_check 率定 率定值 钢砧率定值 测前率定值 检测前率定值 检测前",
    ),
    ("anvil_after", "Anvil check after", "测后率定值 检测后率定值 检测后"),
)
PEOPLE = _details(
    (
        "tester",
        "Tested by",
        "operator inspector 检测 检测人 检测员 检测人员 试验 试验员 测试 测试人",
    ),
    ("second_tester", "Second tester", ""),
    ("recorder", "Recorded by", "记录 记录人 记录员"),
    ("record_checker", "Record checked by", "checked_by 校核 校核人 复核 复核人"),
    ("checker", "Reviewed by", "reviewer 审核 审核人"),
    ("approver", "Approved by", "批准 批准人"),
)
AGENCY = _details(
    ("laboratory", "Testing agency", "检测单位 检测机构"),
    ("address", "Address", ""),
    ("phone", "Telephone", ""),
    ("accreditation", "Accreditation number", ""),
    ("statements", "Statements", ""),  # under the Chinese standards
    ("unsealed_statements", "Statements", ""),  # under the others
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
    "hammer", "Rebound hammer", "hammer_model 回弹仪型号", "hammer_no 回弹仪编号"
)
PULSE_METER = InstrumentKind(
    "instrument", "Ultrasonic instrument", "超声仪 超声仪型号", "超声仪编号"
)
DEPTH_GAUGE = InstrumentKind("gauge", "Carbonation depth gauge", "碳化深度测量仪")
PRESS = InstrumentKind("press", "Compression testing machine", "压力试验机", "压力试验机编号")
INSTRUMENT_KINDS = {kind.name: kind for kind in (HAMMER, PULSE_METER, DEPTH_GAUGE, PRESS)}
INSTRUMENT_HEADERS = ("Make and model", "Serial number", "Calibrated on", "Valid until")


def _of_instrument(kind: InstrumentKind) -> dict[str, Quantity]:
    return _details(
        (kind.name, kind.label, kind.aliases),
        (kind.serial, "Serial number", kind.serial_aliases),
        (kind.calibrated, "Calibrated on", ""),
        (kind.valid_until, "Valid until", ""),
    )


DETAILS = {
    **JOB,
    **PARTIES,
    **CONDITIONS,
    **PEOPLE,
    **AGENCY,
    **{n: each for kind in INSTRUMENT_KINDS.values() for n, each in _of_instrument(kind).items()},
    **_details(("notes", "Notes and deviations", ""), (MEMBER_ORDER, "Order of members", "")),
}
