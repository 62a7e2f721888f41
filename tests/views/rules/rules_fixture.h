#pragma once

#include "tests/core/engines/rules/scenario.h"
#include "tests/views/support/driver.h"
#include "views/rules/rules_analysis.h"
#include "views/rules/source_editor.h"

#include <QTextBrowser>

namespace lw::test {

/// A small scenario, and the ways to read and work the Rules tab, that its tests share.
class RulesFixture {
protected:
    static constexpr int patience = 60'000;

    const QByteArrayList m_lines{rawLine(0, R"("k": "ann", "gate": "in", "x": 5)"),
                                 rawLine(50, R"("k": "ann", "gate": "out", "x": 15)"),
                                 rawLine(60, R"("k": "<b>bo", "gate": "out", "x": 25)")};

    /// Two records break the one rule, which is that x is small.
    QStringList filesIn(const Scratch& folder, const QString& formula = forall("a", "all", call("small", "a"))) const {
        return {folder.write("rules.xml", rulesOf({formula}).toUtf8()),
                folder.write("patterns.xml",
                             patternsOf({pattern("all", "time 100"), pattern("again", "time 100")}).toUtf8()),
                folder.write("f.fn", "same(a, b) = a.k == b.k\nsmall(c) = c.x < 10"),
                folder.write("data.txt", m_lines.join())};
    }

    /// For each row, its verdict, what the last edit did, and its first record.
    static QStringList listed(Driver& driver) {
        QStringList rows;
        for (const QStringList& cells : Driver::cellsOf(driver.tab().list(), {"verdict", "edit", "records"})) {
            rows << QStringList{cells[0], cells[1], cells.last().section(" (", 0, 0)}.join(u' ').simplified();
        }
        return rows;
    }

    static views::SourceEditor& focusEditor(Driver& driver) {
        auto& editor = driver.find<views::SourceEditor>();
        editor.setFocus();
        driver.press("Ctrl+End");
        return editor;
    }

    /// Puts the cursor at the end of the function "small" of filesIn().
    static views::SourceEditor& focusFunction(Driver& driver) {
        views::SourceEditor& editor = focusEditor(driver);
        editor.showLine(2);
        driver.press("End");
        return editor;
    }

    /// Types over a part of the text, as if in one key.
    static void retype(Driver& driver, const QString& from, const QString& to) {
        analysisOf(driver).typeText(QString(analysisOf(driver).text()).replace(from, to));
    }

    static views::RulesAnalysis& analysisOf(Driver& driver) {
        return static_cast<views::RulesAnalysis&>(driver.tab().analysis());
    }

    static QString reasons(Driver& driver) { return driver.find<QTextBrowser>("Why").toPlainText().simplified(); }

    static void provideCli() {
        qputenv("LINKWRIGHT_CLI", LINKWRIGHT_CLI);
        // Java's own memory looks like leaks. Only the programs that this test starts see the setting.
        qputenv("ASAN_OPTIONS", "detect_leaks=0");
    }
};

} // namespace lw::test
