#pragma once

#include "views/rules/finding_listing.h"
#include "views/rules/finding_text.h"
#include "views/rules/rules_analysis.h"

#include <QWidget>

class QLabel;
class QTextBrowser;
class QToolButton;

namespace lw::views {

class ResultTable;
class ReviewBar;

/// The tab in which a source's records are decided on.
struct SourceHome {
    QString tab;
    /// For a button that leads there.
    QString invitation;
};
SourceHome homeOf(analyses::RecordSource source);

/// Says why the selected inconsistency is one, or how a rule fared for chosen records, and takes the verdicts.
class FindingPane : public QWidget {
    Q_OBJECT

public:
    FindingPane(RulesAnalysis& analysis, ResultTable& table);

    /// The rule to offer when the analyst asks why, if no inconsistency is selected.
    void setPreferredRule(const QString& id) { m_preferredRule = id; }
    /// To what the first of the shown records stands for, if they are of the project's own data.
    void leadToItem();

signals:
    void itemWanted(const QString& tab, const lw::store::Subject& subject);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::optional<analyses::FindingListing::Entry> selected() const;
    void showSelection();
    void showVerdict();
    void showReasons(const analyses::SharedCheck& check, const rules::Question& question,
                     const QList<NamedRecord>& records);
    void draw();
    void leadTo(qsizetype record);
    void askWhy();
    void judge(const QString& verb, std::optional<Verdict> verdict, const std::optional<QString>& note, bool moveOn);

    RulesAnalysis& m_analysis;
    ResultTable& m_table;
    QLabel* m_heading;
    QLabel* m_verdict;
    QLabel* m_when;
    QTextBrowser* m_reasons;
    QLabel* m_trail;
    QToolButton* m_ask;
    QToolButton* m_lead;
    ReviewBar* m_bar;
    QString m_preferredRule;
    /// Names what the reasons are of, so that a renewed list does not work them out again.
    QString m_shown;
    bool m_showsAnswer = false;
    std::optional<rules::Explanation> m_tree;
    QString m_instead;
    QList<NamedRecord> m_records;
    /// The check that they are from.
    analyses::SharedCheck m_check;
    JobSlot m_explaining;
};

} // namespace lw::views
