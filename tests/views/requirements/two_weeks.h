#pragma once

#include "core/io/tables/csv_reader.h"
#include "core/report/report.h"
#include "tests/app/cli/program.h"
#include "tests/views/support/driver.h"
#include "views/similarity/coverage_counts.h"

namespace lw::test {

/// Imports weekly exports on the command line, and asks each part of the product how the requirements stand.
struct TracedProject {
    /// Holds the ids of the requirements in each state.
    using States = QMap<QString, QStringList>;

    QString path() const { return home.path("traced.linkwright"); }

    ProgramRun run(const QStringList& arguments) const {
        ProgramRun ran = runCli(home, arguments + QStringList{"--project", path()});
        if (ran.status != 0) {
            throw Error(arguments.join(u' ') + ": " + ran.errors);
        }
        return ran;
    }

    void import(const QString& file) const {
        run({"import", file, "--set", "from=Specification=Stakeholder Requirements", "--set",
             "to=Specification=Software Requirements"});
    }

    States exported(const QString& name = "coverage") const {
        run({"export", name, "--out", "states.csv"});
        const io::Table table = io::readCsv(home.path("states.csv"), {{"header", "1"}}, {}, Progress());
        if (table.columns().mid(0, 2) != QStringList{"id", "state"}) {
            throw Error("The export does not begin with id and state.");
        }
        States states;
        for (const io::Row& row : table.rows()) {
            states[row.first(1)] << row.first(0);
        }
        return states;
    }

    static States listed(Driver& user) {
        States states;
        for (const QStringList& cells : Driver::cellsOf(user.tab().list(), {"state", "requirement"})) {
            states[cells.first().toLower()] << cells.last();
        }
        return states;
    }

    /// These return the numbers of requirements, and of covered ones, suspect ones, gaps and excused ones.
    static QList<int> counted(Driver& user) {
        return mapped(user.find<views::CoverageCounts>().findChildren<QAbstractButton*>(),
                      [](const QAbstractButton* button) { return button->accessibleDescription().toInt(); });
    }
    static QList<int> reported(Driver& user) {
        const auto blocks = report::reportOn(user.state(), {}, "analyst", Progress()).document.sections.first().blocks;
        const auto figures = std::ranges::find(blocks, document::Block::Kind::Figures, &document::Block::kind);
        return mapped(figures == blocks.end() ? document::Row() : figures->rows.first(),
                      [](const document::Cell& figure) { return figure.text.toInt(); });
    }

    /// Returns the number of requirements that the stock rule finds.
    qsizetype foundByRule() const {
        return run({"check", "--source", "requirements", "--out", "-"}).output.count("high_level_is_linked(");
    }

    Home home;
};

} // namespace lw::test
