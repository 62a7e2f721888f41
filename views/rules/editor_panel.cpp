#include "views/rules/editor_panel.h"

#include "core/analyses/rules/rule_statements.h"
#include "core/engines/rules/formats/conversion.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "views/rules/rule_buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QScrollArea>

namespace lw::views {
namespace {

FileType ruleTextType() {
    return {Tr::tr("Rules"), "rules"};
}

void writeText(const QString& path, const QString& text) {
    io::writeFile(path, [&](QIODevice& output) { output.write(text.toUtf8()); });
}

QString sentenceOnRule(const rules::Rule& rule) {
    return Tr::tr("%1: %2").arg(rule.id, rule.description.isEmpty() ? sentenceOf(rule.formula) : rule.description);
}

} // namespace

EditorPanel::EditorPanel(RulesAnalysis& analysis)
    : m_analysis(analysis), m_editor(new SourceEditor), m_sentence(plainLabel()),
      m_saving(analysis.workspace().jobs(), Jobs::Lane::Output) {
    m_sentence->setObjectName("sentence");
    m_sentence->setAlignment(Qt::AlignTop);
    // Of one height, so that the editor does not move while the analyst types.
    auto* below = new QScrollArea;
    below->setAccessibleName(Tr::tr("The rule as a sentence"));
    below->setFrameShape(QFrame::NoFrame);
    below->setFocusPolicy(Qt::NoFocus);
    below->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    below->setWidgetResizable(true);
    below->setWidget(m_sentence);
    below->setFixedHeight(2 * fontMetrics().lineSpacing());
    QVBoxLayout* column = columnOf({makeButtons(), m_editor, below});
    column->setStretchFactor(m_editor, 1);
    setLayout(column);

    connect(m_editor, &SourceEditor::left, this, &EditorPanel::left);
    connect(m_editor, &SourceEditor::edited, this, [this] { m_analysis.typeText(m_editor->text()); });
    connect(m_editor, &SourceEditor::cursorMoved, this, &EditorPanel::showSentence);
    connect(&analysis, &RulesAnalysis::textReplaced, this, &EditorPanel::showText);
    connect(&analysis, &RulesAnalysis::compiled, this, &EditorPanel::showRemarks);
    connect(&analysis, &RulesAnalysis::runChanged, this, &EditorPanel::showRemarks);
    connect(&analysis, &RulesAnalysis::growing, this, [this] {
        m_awaitsRule = true;
        emit grown();
    });
}

QWidget* EditorPanel::makeButtons() {
    QToolButton* saver = iconButton("export", Tr::tr("Save the rules to their file"));
    saver->setObjectName("saveText");
    connect(saver, &QToolButton::clicked, this, &EditorPanel::save);
    QLabel* title = headingLabel(Tr::tr("Rules"));
    title->setWordWrap(false);
    QHBoxLayout* row = rowOf({title, nullptr, ruleButtons(m_analysis), saver});
    row->setSpacing(0);
    return widgetOf(row);
}

void EditorPanel::showText() {
    const QString& text = m_analysis.text();
    m_editor->setText(text);
    if (std::exchange(m_awaitsRule, false) && !text.isEmpty()) {
        m_editor->showLine(QStringView(text).first(analyses::statementsOf(text).back().begin).count(u'\n') + 1);
    }
}

void EditorPanel::showRemarks() {
    const auto& program = m_analysis.program();
    QList<RuleRemark> remarks;
    if (const auto& problem = m_analysis.problem()) {
        remarks.append({problem->location(), problem->cause(), true});
    } else if (const auto& run = m_analysis.run(); run && run->now->program == program) {
        remarks = remarksOn(*run->now);
    } else if (program) {
        // The check is yet to come, and nobody should wait for a slow rule without knowing why.
        remarks = remarksOn(*program);
    }
    remarks.removeIf([](const RuleRemark& remark) { return remark.location.file != analyses::nameOfRuleText(); });
    m_editor->setRemarks(remarks);
    m_editor->setFields(m_analysis.fieldsOfData());
    showSentence();
}

void EditorPanel::showSentence() {
    const FieldsOfData data = m_analysis.fieldsOfData();
    const bool hasFields = !data.isEmpty() && !data.first().isEmpty();
    QString text = Tr::tr("Choose + Rule, or type a rule such as: %1")
                       .arg(QStringLiteral("rule complete: for all r in %1: has(r.%2)")
                                .arg(rules::spellingOfName(hasFields ? data.firstKey() : "orders"),
                                     rules::spellingOfName(hasFields ? data.first().first() : "id")));
    if (const auto& problem = m_analysis.problem()) {
        text = problem->message() +
               (m_analysis.run() ? u' ' + Tr::tr("The results are those of the last valid text.") : QString());
    } else if (const auto& program = m_analysis.program(); program && !program->rules().empty()) {
        const std::vector<rules::Rule>& rules = program->specification().rules;
        const auto after = std::ranges::upper_bound(rules, m_editor->currentLine(), {},
                                                    [](const rules::Rule& rule) { return rule.location.line; });
        text = sentenceOnRule(after == rules.begin() ? *after : *(after - 1));
    }
    setLine(m_sentence, text, m_analysis.problem() ? Mark::Rejected : Mark::None);
    m_sentence->setToolTip(asToolTip(text));
}

void EditorPanel::showRule(const QString& id) {
    const auto& program = m_analysis.program();
    if (const int rule = program ? program->findRule(id) : rules::none; rule != rules::none) {
        m_editor->showLine(program->rules()[std::size_t(rule)].rule->location.line);
        showSentence();
    }
}

void EditorPanel::save() {
    const QString file = m_analysis.editing().shown().file();
    askToSave(this, Tr::tr("Save Rules"), file.isEmpty() ? "checks" : file, {ruleTextType()},
              [this](const QString& path) {
                  m_saving.start(
                      Tr::tr("Saving"),
                      [path, text = m_analysis.text(), state = m_analysis.workspace().state()](const Progress&) {
                          io::OutputSet(state.files()).write([&] { writeText(path, text); });
                          return path;
                      },
                      [this](const QString& saved) { m_analysis.editing().setFile(saved); });
              });
}

QList<ExportChoice> EditorPanel::exportChoices() const {
    QList<ExportChoice> choices;
    const auto add = [&](const QString& label, const QString& fileName, const FileType& type,
                         const std::function<QString()>& textOf) {
        choices.append({.label = label, .fileName = fileName, .types = {type}});
        if (!m_analysis.text().isEmpty()) {
            choices.last().prepare = [textOf](const QString& path) {
                return [path, textOf](const Progress&) { writeText(path, textOf()); };
            };
        }
    };
    const auto part = [sources = m_analysis.setup().sources](rules::Source rules::Sources::* file) {
        return [sources, file] { return (toXml(sources).*file).text; };
    };
    const FileType xml{Tr::tr("XML"), "xml"};
    add(Tr::tr("Rules as Text"), "checks", ruleTextType(), [text = m_analysis.text()] { return text; });
    add(Tr::tr("Rules for INFUSE"), "rules", xml, part(&rules::Sources::rules));
    add(Tr::tr("Patterns for INFUSE"), "patterns", xml, part(&rules::Sources::patterns));
    add(Tr::tr("Functions for INFUSE's Rules"), "functions", {Tr::tr("Functions"), "fn"},
        part(&rules::Sources::functions));
    return choices;
}

} // namespace lw::views
