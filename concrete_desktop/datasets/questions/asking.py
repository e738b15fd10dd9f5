"""Every question that a table raises, in the order in which to ask them."""

from concrete_desktop.datasets.questions.evidence import Evidence
from concrete_desktop.datasets.questions.question import Question
from concrete_desktop.datasets.questions.rivals import about_rivals
from concrete_desktop.datasets.questions.strength import about_the_strength
from concrete_desktop.datasets.questions.units import (
    about_ages,
    about_masses,
    about_other_measures,
    about_strengths,
)
from concrete_desktop.datasets.questions.unused import about_unused
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.table import Table


def open_questions(table: Table, columns: list[Column]) -> list[Question]:
    evidence = Evidence(table, columns)
    questions = about_rivals(evidence)
    asked = {name for question in questions for name in question.quantities}
    if "strength" not in asked and (question := about_the_strength(evidence)):
        questions.append(question)
        asked.add("strength")
    spoken_for = {match.index for each in questions for match in each.answers[0].matches}
    for question in (
        about_unused(evidence, spoken_for),
        about_masses(evidence),
        about_ages(evidence),
        about_strengths(evidence),
        *about_other_measures(evidence),
    ):
        if question and asked.isdisjoint(question.quantities):
            questions.append(question)
    return questions
