"""Invented surveys, laid out as record sheets in seeded ways."""

import csv
import random
from datetime import date, timedelta

import xlsxwriter

from concrete_desktop.inspection.survey.survey import Member, Zone

TESTED = date(2026, 11, 23)
LABELS = {
    "member": [
        "构件名称",
        "构件编号",
        "构 件 名 称",
        "检测部位",
        "Member",
        "Member name",
        "Element",
    ],
    "grade": ["设计强度", "设计强度等级", "强度等级", "Design grade", "Concrete grade"],
    "cast_date": ["浇筑日期", "成型日期", "Casting date", "Date cast"],
    "test_date": ["测试日期", "检测日期", "Test date", "Date of test"],
    "direction": ["测试角度", "弹击方向", "测试方向", "Direction", "Impact angle"],
    "face": ["测试面", "浇筑面", "Face", "Test face"],
    "pumped": ["泵送", "是否泵送", "混凝土类型", "Pumped"],
    "t0": ["声时初读数", "t0", "Zero time"],
    "zone": ["测区", "测区编号", "测区号", "Zone", "Zone no."],
    "carbonation": ["碳化", "碳化深度(mm)", "碳化值", "Carbonation (mm)"],
    "mean": ["Rm", "平均值", "平均回弹值", "Mean"],
    "series": ["回弹值", "回弹值Ri", "Rebound readings"],
}
SPELLINGS = {
    "horizontal": ["水平", "horizontal", "0°", 0],
    "up 90": ["向上90°", "up 90", "+90°", "垂直向上", 90],
    "side": ["侧面", "Side", "浇筑侧面"],
    "bottom": ["底面", "soffit"],
    "yes": ["是", "泵送", "Yes", "☑泵送 □非泵送"],
    "no": ["否", "非泵送", "No", "□泵送 ☑非泵送"],
}


def typed_members(rng, *, combined):
    """As they would be typed in."""
    members = []
    for number in range(rng.randint(2, 4)):
        is_slab = rng.random() < 0.3
        level = rng.randint(32, 42)
        cast = TESTED - timedelta(rng.randint(30, 400))
        entries = {"grade": rng.choice(["C25", "C30"]), "age": str((TESTED - cast).days)}
        if not combined:
            entries["pumped"] = "no" if is_slab else rng.choice(["yes", "no"])
        set_up = {"direction": "up 90", "face": "bottom"}
        if not is_slab:
            set_up = {"direction": "horizontal", "face": "side"}
        zones = []
        for zone in range(rng.choice([5, 10, 10, 12])):
            count = 10 if combined else 16
            own = {f"r{n}": str(level + rng.randint(-3, 3)) for n in range(1, count + 1)}
            if combined:
                own |= {"arrangement": "corner", "t0": "2", "l1": "300", "l2": "400"}
                own |= {f"t{n}": f"{rng.uniform(118, 122):.1f}" for n in (1, 2, 3)}
            elif zone % 3 == 0:
                own["carbonation"] = "/".join(rng.choice(["1", "1.25", "1.5"]) for _ in range(3))
            zones.append(Zone(str(zone + 1), set_up | own))
        name = rng.choice(["{}层柱{}/A", "KZ{}-{}", "Wall {}-{}"]).format(number + 1, number + 2)
        members.append(Member(name, entries, zones))
    return members


class Layout:
    """One agency's way of keeping its record."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.combined = rng.random() < 0.3
        self.members = typed_members(rng, combined=self.combined)
        self.labels = {name: rng.choice(each) for name, each in LABELS.items()}
        self.words = {name: rng.choice(each) for name, each in SPELLINGS.items()}
        self.arrangement = rng.choice(["down", "down", "sheets", "csv"])
        self.is_turned = rng.random() < 0.35
        self.headers = rng.choice(["numbers", "tiers", "named", "merged"])
        self.pairs = rng.choice(["beside", "spaced", "colon", "one cell", "stacked"])
        self.dates = rng.choice(
            ["date", "{0:%Y.%m.%d}", "{0:%Y}年{0:%m}月{0:%d}日", "{0:%d/%m/%Y}"]
        )
        self.margin = rng.choice([0, 0, 1, 2])
        self.gap = rng.choice([0, 1, 3])
        self.date_in_title = rng.random() < 0.5
        self.set_up_in_table = rng.random() < 0.3
        self.has_foot = rng.random() < 0.5
        self.depths = rng.choice(["three", "one cell"])
        self.order = rng.sample(range(7), 7)
        self.pairs_a_row = rng.choice([2, 3, 7])

    def write(self, folder):
        sheets = [[member] for member in self.members]
        if self.arrangement != "sheets":
            sheets = [self.members]
        grids = [self._sheet(members) for members in sheets]
        if self.arrangement == "csv":
            with (path := folder / "record.csv").open(
                "w", encoding="utf-8-sig", newline=""
            ) as file:
                csv.writer(file).writerows(grids[0][0])
            return path
        with xlsxwriter.Workbook(path := folder / "record.xlsx") as book:
            as_date = book.add_format({"num_format": "yyyy-mm-dd"})
            for rows, merges in grids:
                sheet = book.add_worksheet()
                for merge in merges:
                    sheet.merge_range(*merge, "")
                for number, row in enumerate(rows):
                    for column, cell in enumerate(row):
                        sheet.write(
                            number, column, cell, as_date if isinstance(cell, date) else None
                        )
        return path

    def _sheet(self, members):
        title = [("工程名称", "Invented works"), ("见证单位", "Invented witness")]
        title += [(self.labels["test_date"], self._date(TESTED))] * self.date_in_title
        rows = [["混凝土抗压强度检测原始记录"], *self._pair_rows(title)]
        merges = []
        for member in members:
            rows += self._pair_rows(self._details(member))
            table, spans = self._table(member)
            if self.is_turned:
                table = [list(line) for line in zip(*table, strict=True)]
                spans = [(left, top, right, bottom) for top, left, bottom, right in spans]
            top = len(rows)
            left = self.margin
            merges += [(a + top, b + left, c + top, d + left) for a, b, c, d in spans]
            rows += table
            if self.has_foot:
                rows += self._pair_rows([("标准差", 1.5), ("推定值", 30 + len(member.zones))])
            rows += [[]] * self.gap
        rows.append(["检测:", "", "记录:", "", "校核:"])
        return [[""] * self.margin + row for row in rows], merges

    def _date(self, day):
        return day if self.dates == "date" else self.dates.format(day)

    def _details(self, member):
        zone = member.zones[0]
        values = {
            "member": member.name,
            "grade": member.entry("grade"),
            "cast_date": self._date(TESTED - timedelta(int(member.entry("age")))),
            "test_date": None if self.date_in_title else self._date(TESTED),
            "direction": None if self.set_up_in_table else self.words[zone.entry("direction")],
            "face": None if self.set_up_in_table else self.words[zone.entry("face")],
        }
        values |= {"t0": 2} if self.combined else {"pumped": self.words[member.entry("pumped")]}
        pairs = [(self.labels[name], value) for name, value in values.items()]
        return [pairs[n] for n in self.order if pairs[n][1] is not None]

    def _pair_rows(self, pairs):
        rows = []
        for start in range(0, len(pairs), self.pairs_a_row):
            some = pairs[start : start + self.pairs_a_row]
            if self.pairs == "stacked" and len(some) > 1:
                rows += [list(each) for each in zip(*some, strict=True)]
            elif self.pairs == "one cell":
                rows.append(["    ".join(f"{label}：{value}" for label, value in some)])
            elif self.pairs == "colon":
                rows.append([f"{label}: {value}" for label, value in some])
            else:
                spare = [""] * (self.pairs == "spaced")
                rows.append([c for label, value in some for c in (label, *spare, value, *spare)])
        return rows

    def _table(self, member):
        """With zones as rows, and its merged ranges."""
        labels = self.labels
        count = 10 if self.combined else 16
        numbers = list(range(1, count + 1))
        groups = [(labels["zone"], [], ["zone"])]
        if self.set_up_in_table:
            groups += [(labels[name], [], [name]) for name in ("direction", "face")]
        groups += [(labels["series"], numbers, [f"r{n}" for n in numbers])]
        groups += [(labels["mean"], [], ["mean"])]
        has_tiers = self.headers == "tiers" or (self.headers == "merged" and self.is_turned)
        if self.combined:
            groups += [
                ("l1", [], ["l1"]),
                ("l2", [], ["l2"]),
                ("声时", [1, 2, 3], ["t1", "t2", "t3"]),
            ]
        elif self.depths == "three":
            groups += [("碳化深度", [1, 2, 3], ["d1", "d2", "d3"])]
        else:
            groups += [(labels["carbonation"], [], ["carbonation"])]
        upper, lower, spans = [], [], []
        for label, parts, _ in groups:
            is_series = parts is numbers
            if parts and (has_tiers or (is_series and self.headers == "merged")):
                spans.append((0, len(upper), 0, len(upper) + len(parts) - 1))
                upper += [label] + [""] * (len(parts) - 1)
            elif is_series:
                upper += parts if self.headers == "numbers" else [f"R{n}" for n in parts]
            else:
                upper += [f"{label}{n}" for n in parts] or [label]
            lower += parts or [""]
        table = [upper, lower] if has_tiers else [upper]
        names = [name for _, _, each in groups for name in each]
        if self.set_up_in_table:
            first = len(table)
            last = len(table) + len(member.zones) - 1
            spans += [(first, column, last, column) for column in (1, 2)]
        return table + [self._zone(zone, names) for zone in member.zones], spans

    def _zone(self, zone, names):
        cells = {name: text for name, text in zone.entries.items() if name not in LABELS}
        cells = {name: float(text) for name, text in cells.items() if name != "arrangement"}
        readings = sorted(value for name, value in cells.items() if name.startswith("r"))
        kept = readings[1:-1] if self.combined else readings[3:-3]
        cells |= {"zone": int(zone.name), "mean": round(sum(kept) / len(kept), 1)}
        depth = zone.entry("carbonation")
        cells["carbonation"] = depth.replace("/", " ") or "—"
        cells |= {f"d{n}": float(each) for n, each in enumerate(depth.split("/"), 1) if each}
        if zone.name == "1":
            cells |= {name: self.words[zone.entry(name)] for name in ("direction", "face")}
        return [cells.get(name, "") for name in names]
