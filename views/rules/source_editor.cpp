#include "views/rules/source_editor.h"

#include "core/base/tr.h"
#include "core/engines/rules/language/builtins.h"
#include "core/engines/rules/language/tokens.h"
#include "views/widgets/parts.h"

#include <QApplication>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QRegularExpression>

#include <Qsci/qscilexercustom.h>
#include <Qsci/qsciscintilla.h>

namespace lw::views {
namespace {

constexpr int errorIndicator = 8;
/// Above those of the lexer.
constexpr int errorStyle = 200;
constexpr int hintStyle = 201;
/// A line longer than this is data that was pasted, and gets no completion.
constexpr int longestCompletedLine = 2000;

/// No token spans lines, so each line is styled by itself.
class RuleLexer : public QsciLexerCustom {
public:
    enum Style : quint8 { Plain, Comment, Literal, Word, Builtin, RuleName };

    explicit RuleLexer(QObject* parent) : QsciLexerCustom(parent) {
        for (const rules::Builtin& builtin : rules::builtins()) {
            m_words.insert(builtin.name, Builtin);
        }
        for (const QString& word : rules::keywords() + rules::ruleWords()) {
            m_words.insert(word, Word);
        }
    }

    const char* language() const override { return "Linkwright"; }
    QString description(int style) const override { return style <= RuleName ? QString::number(style) : QString(); }

    void styleText(int start, int end) override {
        // After a dot, any word is a field.
        static const QRegularExpression token(R"((//.*)|("(?:[^"\\\n]|\\.)*+"?|\d[\d.]*+(?:[eE][+-]?\d+)?)"
                                              R"((?: *(?:ms|s|min|h|d)\b)?)|(?<=^rule )(\w+)|`[^`\n]*+`|\.?\w+)",
                                              QRegularExpression::MultilineOption);
        // Scintilla counts bytes.
        const QString text = QString::fromLatin1(editor()->text(start, end).toUtf8());
        startStyling(start);
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            const std::array styles{m_words.value(match.captured(), Plain), Comment, Literal, RuleName};
            setStyling(int(match.capturedStart() - done), Plain);
            setStyling(int(match.capturedLength()), styles.at(std::size_t(match.lastCapturedIndex())));
            done = match.capturedEnd();
        }
        setStyling(int(end - start - done), Plain);
    }

private:
    QHash<QString, Style> m_words;
};

QList<std::pair<QColor, int>> syntaxColors() {
    return {{QApplication::palette().color(QPalette::Link), RuleLexer::Word},
            {isDark() ? QColor(0xC9, 0xA0, 0xE8) : QColor(0x7A, 0x3E, 0x9D), RuleLexer::Builtin},
            {isDark() ? QColor(0xE0, 0xB0, 0x70) : QColor(0x98, 0x52, 0x00), RuleLexer::Literal},
            {mutedColor(), RuleLexer::Comment}};
}

/// Scintilla does not wrap what it shows under a line.
QString wrappedAt(const QString& text, int columns) {
    QStringList lines{QString()};
    for (const QString& word : text.split(u' ')) {
        if (!lines.last().isEmpty() && lines.last().size() + word.size() >= columns) {
            lines << QString();
        }
        lines.last() += word + u' ';
    }
    return lines.join(u'\n');
}

} // namespace

SourceEditor::SourceEditor() : m_editor(new QsciScintilla) {
    m_editor->setAccessibleName(Tr::tr("Rules"));
    m_editor->setUtf8(true);
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setLexer(new RuleLexer(m_editor));
    m_editor->lexer()->setAutoIndentStyle(QsciScintilla::AiMaintain);
    m_editor->setAutoIndent(true);
    m_editor->setIndentationsUseTabs(false);
    m_editor->setTabWidth(4);
    m_editor->setWrapMode(QsciScintilla::WrapWord);
    m_editor->setWrapIndentMode(QsciScintilla::WrapIndentIndented);
    m_editor->setMarginLineNumbers(0, true);
    m_editor->setMarginWidth(1, spacing::small);
    m_editor->setCaretLineVisible(true);
    m_editor->setAnnotationDisplay(QsciScintilla::AnnotationStandard);
    m_editor->indicatorDefine(QsciScintilla::SquiggleIndicator, errorIndicator);
    m_editor->installEventFilter(this);
    setLayout(columnOf({m_editor}));
    setFocusProxy(m_editor);
    applyPalette();

    connect(m_editor, &QsciScintilla::textChanged, this, &SourceEditor::edited);
    connect(m_editor, &QsciScintilla::cursorPositionChanged, this, &SourceEditor::cursorMoved);
    connect(m_editor, &QsciScintillaBase::SCN_CHARADDED, this, &SourceEditor::complete);
}

QString SourceEditor::text() const {
    return m_editor->text();
}

void SourceEditor::setText(const QString& text) {
    if (text != m_editor->text()) {
        const QSignalBlocker quiet(this);
        m_editor->setEolMode(text.contains("\r\n") ? QsciScintilla::EolWindows : QsciScintilla::EolUnix);
        m_editor->setText(text);
        // With some versions of Qt, the cursor would end up after the text.
        m_editor->setCursorPosition(0, 0);
    }
}

void SourceEditor::showLine(qint64 line) {
    const QSignalBlocker quiet(this);
    m_editor->setCursorPosition(int(line) - 1, 0);
    m_editor->setFirstVisibleLine(int(m_editor->SendScintilla(QsciScintilla::SCI_VISIBLEFROMDOCLINE, int(line) - 1)));
}

qint64 SourceEditor::currentLine() const {
    int line = 0;
    int column = 0;
    m_editor->getCursorPosition(&line, &column);
    return line + 1;
}

void SourceEditor::setRemarks(const QList<RuleRemark>& remarks) {
    m_editor->clearAnnotations();
    m_editor->clearIndicatorRange(0, 0, m_editor->lines(), 0, errorIndicator);
    const int letter = QFontMetrics(m_editor->lexer()->defaultFont()).horizontalAdvance(u'0');
    const int columns = std::max(24, (width() - m_editor->marginWidth(0)) / letter - 6);
    QStringList spoken;
    for (const RuleRemark& remark : remarks) {
        spoken << Tr::tr("Line %1: %2").arg(remark.location.line).arg(remark.text);
        const int line = std::clamp(int(remark.location.line), 1, m_editor->lines()) - 1;
        const QString before = m_editor->annotation(line);
        m_editor->annotate(line, (before.isEmpty() ? QString() : before + u'\n') + wrappedAt(remark.text, columns),
                           remark.isError ? errorStyle : hintStyle);
        if (remark.isError) {
            underline({{}, line, remark.location.column});
        }
    }
    m_editor->setAccessibleDescription(spoken.join(u'\n'));
}

void SourceEditor::underline(const Location& location) {
    const int line = int(location.line);
    const QString text = m_editor->text(line);
    // The token at the column, or else all that is on the line.
    const QRegularExpression extent(location.column > 0 ? "\\w+|\\S" : "\\S.*\\S|\\S");
    if (const auto match = extent.match(text, std::max(location.column - 1, 0)); match.hasMatch()) {
        m_editor->fillIndicatorRange(line, int(match.capturedStart()), line, int(match.capturedEnd()), errorIndicator);
    }
}

void SourceEditor::complete() {
    int line = 0;
    int column = 0;
    m_editor->getCursorPosition(&line, &column);
    const qsizetype cursor = m_editor->text(0, m_editor->positionFromLineIndex(line, column)).size();
    const Completion completion = column > longestCompletedLine ? Completion() : completionAt(text(), cursor, m_fields);
    if (completion.names.isEmpty()) {
        m_editor->cancelList();
        return;
    }
    m_editor->SendScintilla(QsciScintilla::SCI_AUTOCSETSEPARATOR, '\n');
    m_editor->SendScintilla(QsciScintilla::SCI_AUTOCSHOW, std::uintptr_t(completion.typed.toUtf8().size()),
                            completion.names.join(u'\n').toUtf8().constData());
}

void SourceEditor::applyPalette() {
    const QPalette colors = QApplication::palette();
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    QsciLexer& lexer = *m_editor->lexer();
    lexer.setDefaultFont(fixed);
    lexer.setDefaultPaper(colors.color(QPalette::Base));
    lexer.setFont(fixed);
    lexer.setPaper(colors.color(QPalette::Base));
    lexer.setColor(colors.color(QPalette::Text));
    for (const auto& [color, style] : syntaxColors()) {
        lexer.setColor(color, style);
    }
    QFont bold = fixed;
    bold.setBold(true);
    lexer.setFont(bold, RuleLexer::RuleName);
    m_editor->SendScintilla(QsciScintilla::SCI_STYLESETBACK, QsciScintilla::STYLE_DEFAULT,
                            colors.color(QPalette::Base));
    for (const auto& [style, mark] : {std::pair(errorStyle, Mark::Rejected), std::pair(hintStyle, Mark::Suspect)}) {
        m_editor->SendScintilla(QsciScintilla::SCI_STYLESETFORE, style, colors.color(QPalette::Text));
        m_editor->SendScintilla(QsciScintilla::SCI_STYLESETBACK, style, tint(markColor(mark), 0.22));
        m_editor->SendScintilla(QsciScintilla::SCI_STYLESETSIZE, style, fixed.pointSize());
    }
    m_editor->setIndicatorForegroundColor(markColor(Mark::Rejected), errorIndicator);
    m_editor->setMarginsFont(fixed);
    m_editor->setMarginWidth(0, QStringLiteral("00000"));
    m_editor->setMarginsBackgroundColor(colors.color(QPalette::Base));
    m_editor->setMarginsForegroundColor(mutedColor());
    m_editor->setCaretForegroundColor(colors.color(QPalette::Text));
    m_editor->setCaretLineBackgroundColor(colors.color(QPalette::AlternateBase));
    m_editor->setSelectionBackgroundColor(colors.color(QPalette::Highlight));
    m_editor->setSelectionForegroundColor(colors.color(QPalette::HighlightedText));
}

bool SourceEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    // Tab indents here, so the keyboard needs another way out.
    if (press->key() == Qt::Key_Escape && !m_editor->isListActive()) {
        emit left();
        return true;
    }
    if (press->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        complete();
        return true;
    }
    return false;
}

void SourceEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
    }
}

} // namespace lw::views
