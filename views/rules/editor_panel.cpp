#include "views/rules/editor_panel.h"

#include "core/io/output_file.h"
#include "core/io/output_set.h"
#include "views/rules/source_dialog.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace lw::views {
namespace {

using analyses::RuleText;

FileType typeOfText(RuleText which) {
    return {analyses::labelOf(which), which == RuleText::Functions ? "fn" : "xml"};
}

QString fileNameOfText(RuleText which) {
    constexpr std::array names{"rules", "patterns", "functions"};
    return names.at(std::size_t(which));
}

void writeText(const QString& path, const QString& text) {
    io::writeFile(path, [&](QIODevice& output) { output.write(text.toUtf8()); });
}

/// The first line of the text that reads the field, or 0.
qint64 lineReading(const QString& text, const QString& field) {
    const QString name = QRegularExpression::escape(field);
    const qsizetype at =
        text.indexOf(QRegularExpression(QStringLiteral("\\w\\.%1\\b|\\[\"%1\"\\]|<primaryKey>\\s*%1\\s*<").arg(name)));
    return at < 0 ? 0 : QStringView(text).first(at).count(u'\n') + 1;
}

/// What a check has to say on the lines of its texts.
QList<SourceEditor::Remark> remarksOn(const analyses::RuleCheck& check) {
    QList<SourceEditor::Remark> remarks;
    const rules::Result& result = check.result;
    for (std::size_t at = 0; at < result.rules.size(); ++at) {
        if (const auto& stopped = result.rules[at]->stopped) {
            remarks.append({check.program->rules()[at].rule->location, stopped->cause(), true});
        }
    }
    if (result.recordCount == 0) {
        return remarks;
    }
    for (std::size_t at = 0; at < result.patterns.size(); ++at) {
        if (result.patterns[at].matched == 0) {
            remarks.append(
                {check.program->patterns()[at].pattern->location, Tr::tr("No record matches this pattern.")});
        }
    }
    for (const rules::FieldResult& field : result.fields) {
        const QString absence = field.absence();
        if (absence.isEmpty()) {
            continue;
        }
        // A function may serve several tables, so what is wrong for one of them is said where it is called.
        const auto uses = std::ranges::count(result.fields, field.name, &rules::FieldResult::name);
        const auto use = std::ranges::find_if(check.program->fields(), [&](const rules::FieldUse& each) {
            return each.name == field.name && rules::toQString(each.table) == field.table;
        });
        if (!field.table.isEmpty() && use != check.program->fields().end()) {
            remarks.append({use->location, absence});
        }
        for (const rules::Source* source : {&check.setup.sources.functions, &check.setup.sources.patterns}) {
            if (const qint64 line = uses == 1 ? lineReading(source->text, field.name) : 0; line > 0) {
                remarks.append({{source->name, line}, absence});
            }
        }
    }
    return remarks;
}

} // namespace

EditorPanel::EditorPanel(RulesAnalysis& analysis)
    : m_analysis(analysis), m_pages(new QTabWidget), m_sentence(plainLabel()),
      m_saving(analysis.workspace().jobs(), Jobs::Lane::Output) {
    m_pages->setAccessibleName(Tr::tr("Editors"));
    m_pages->tabBar()->setAccessibleName(Tr::tr("Text to edit"));
    for (const RuleText which : analyses::allRuleTexts) {
        auto* editor = new SourceEditor(which);
        m_pages->addTab(editor, analyses::labelOf(which));
        connect(editor, &SourceEditor::left, this, &EditorPanel::left);
        connect(editor, &SourceEditor::edited, this,
                [this, editor, which] { m_analysis.typeText(which, editor->text()); });
    }
    // So the panel is never narrower than its three tabs and its buttons.
    m_pages->setUsesScrollButtons(false);
    m_pages->setCornerWidget(makeButtons());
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
    setLayout(columnOf({m_pages, below}));

    connect(&editorOf(RuleText::Rules), &SourceEditor::cursorMoved, this, &EditorPanel::showSentence);
    connect(&analysis, &RulesAnalysis::textsReplaced, this, &EditorPanel::showTexts);
    connect(&analysis, &RulesAnalysis::compiled, this, &EditorPanel::showRemarks);
    connect(&analysis, &RulesAnalysis::runChanged, this, &EditorPanel::showRemarks);
}

SourceEditor& EditorPanel::editorOf(RuleText which) const {
    return *static_cast<SourceEditor*>(m_pages->widget(int(which)));
}

QWidget* EditorPanel::makeButtons() {
    const auto adder = [this](const QString& text, const rules::SourceForm& form, RuleText grows) {
        QToolButton* button = iconButton("add", form.title);
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [this, form, grows] { ask(form, grows); });
        return button;
    };
    QToolButton* saver = iconButton("export", Tr::tr("Save this text to its file"));
    saver->setObjectName("saveText");
    connect(saver, &QToolButton::clicked, this, &EditorPanel::save);
    QHBoxLayout* row = rowOf({adder(Tr::tr("Rule"), rules::ruleForm(), RuleText::Rules),
                              adder(Tr::tr("Pattern"), rules::patternForm(), RuleText::Patterns), saver});
    row->setSpacing(0);
    return widgetOf(row);
}

void EditorPanel::showTexts() {
    for (const RuleText which : analyses::allRuleTexts) {
        editorOf(which).setText(m_analysis.texts().text(which));
    }
    if (const auto added = std::exchange(m_added, std::nullopt)) {
        const QString text = m_analysis.texts().text(*added);
        m_pages->setCurrentIndex(int(*added));
        editorOf(*added).showLine(text.left(text.lastIndexOf("<id>")).count(u'\n'));
    }
}

void EditorPanel::showRemarks() {
    QList<SourceEditor::Remark> remarks;
    if (const auto& problem = m_analysis.problem()) {
        remarks.append({problem->location(), problem->cause(), true});
    } else if (const auto& run = m_analysis.run(); run && run->now->program == m_analysis.program()) {
        remarks = remarksOn(*run->now);
    } else if (run && !m_analysis.isLive() && !m_marksProblem) {
        // The check of these texts is under way. Until it ends, the hints that are shown stay.
        showSentence();
        return;
    }
    m_marksProblem = m_analysis.problem().has_value();
    const rules::Vocabulary vocabulary = m_analysis.vocabulary();
    for (const RuleText which : analyses::allRuleTexts) {
        QList<SourceEditor::Remark> own = remarks;
        own.removeIf(
            [&](const SourceEditor::Remark& remark) { return remark.location.file != analyses::labelOf(which); });
        const bool hasError = std::ranges::any_of(own, &SourceEditor::Remark::isError);
        m_pages->setTabIcon(
            int(which),
            own.isEmpty() ? QIcon() : icon(hasError ? "warning" : "info", hasError ? Mark::Rejected : Mark::Suspect));
        editorOf(which).setRemarks(own);
        editorOf(which).setVocabulary(vocabulary);
    }
    showSentence();
}

void EditorPanel::showSentence() {
    QString text = m_analysis.vocabulary().patterns.isEmpty()
                       ? Tr::tr("Start with + Pattern, which says what records a rule looks at. Then choose + Rule.")
                       : Tr::tr("Choose + Rule to write a first rule from a template.");
    if (const auto& problem = m_analysis.problem()) {
        text = problem->message() +
               (m_analysis.run() ? u' ' + Tr::tr("The results are those of the last valid text.") : QString());
    } else if (const auto& program = m_analysis.program(); program && !program->rules().empty()) {
        const std::vector<rules::Rule>& rules = program->specification().rules;
        const auto after = std::ranges::upper_bound(rules, editorOf(RuleText::Rules).currentLine(), {},
                                                    [](const rules::Rule& rule) { return rule.location.line; });
        const rules::Rule& rule = after == rules.begin() ? *after : *(after - 1);

        text = Tr::tr("%1: %2").arg(rule.id, sentenceOf(rule.formula));
    }
    setLine(m_sentence, text, m_analysis.problem() ? Mark::Rejected : Mark::None);
    m_sentence->setToolTip(asToolTip(text));
}

void EditorPanel::showRule(const QString& id) {
    const auto& program = m_analysis.program();
    if (const int rule = program ? program->findRule(id) : rules::none; rule != rules::none) {
        editorOf(RuleText::Rules).showLine(program->rules()[std::size_t(rule)].rule->location.line);
        showSentence();
    }
}

void EditorPanel::ask(const rules::SourceForm& form, RuleText grows) {
    auto* dialog = new SourceDialog(form, m_analysis.setup().sources, m_analysis.vocabulary(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, grows] {
        m_added = grows;
        emit grown();
        m_analysis.editing().replace(dialog->windowTitle(), dialog->sources());
    });
    dialog->open();
}

void EditorPanel::save() {
    const auto which = RuleText(m_pages->currentIndex());
    const QString file = m_analysis.texts().file(which);
    askToSave(
        this, Tr::tr("Save %1").arg(analyses::labelOf(which)), file.isEmpty() ? fileNameOfText(which) : file,
        {typeOfText(which)}, [this, which](const QString& path) {
            m_saving.start(
                Tr::tr("Saving"),
                [path, text = m_analysis.texts().text(which), state = m_analysis.workspace().state()](const Progress&) {
                    io::OutputSet(state.files()).write([&] { writeText(path, text); });
                    return path;
                },
                [this, which](const QString& saved) { m_analysis.editing().setFile(which, saved); });
        });
}

QList<ExportChoice> EditorPanel::exportChoices() const {
    QList<ExportChoice> choices;
    for (const RuleText which : analyses::allRuleTexts) {
        choices.append(
            {.label = analyses::labelOf(which), .fileName = fileNameOfText(which), .types = {typeOfText(which)}});
        if (const QString text = m_analysis.texts().text(which); !text.isEmpty()) {
            choices.last().prepare = [text](const QString& path) {
                return [path, text](const Progress&) { writeText(path, text); };
            };
        }
    }
    return choices;
}

} // namespace lw::views
