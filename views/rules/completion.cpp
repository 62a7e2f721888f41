#include "views/rules/completion.h"

#include "core/analyses/rules/rule_statements.h"
#include "core/base/mapped.h"
#include "core/engines/rules/language/builtins.h"
#include "core/engines/rules/language/tokens.h"

#include <QRegularExpression>

namespace lw::views {
namespace {

using StatementKind = analyses::RuleStatement::Kind;

/// Captures a name, which may be between backticks or quotes.
constexpr QLatin1String capturedName(R"((\w+|`[^`\n]*`|"[^"\n]*"))");

QString withoutQuotes(const QString& name) {
    return name.startsWith(u'`') || name.startsWith(u'"') ? name.sliced(1).chopped(1) : name;
}

/// Spells a field as it may follow a dot. One of nested JSON has dots of its own.
QString spellingOfField(const QString& field) {
    static const QRegularExpression plain(R"(^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$)");
    return field.contains(plain) ? field : rules::spellingOfName(field);
}

class Completer {
public:
    Completer(const QString& text, qsizetype cursor, const FieldsOfData& data)
        : m_text(text), m_data(data), m_statements(analyses::statementsOf(text)) {
        const qsizetype lineStart = cursor > 0 ? text.lastIndexOf(u'\n', cursor - 1) + 1 : 0;
        m_line = text.sliced(lineStart, cursor - lineStart);
        for (const analyses::RuleStatement& statement : m_statements) {
            if (statement.begin < cursor && cursor <= statement.end) {
                m_statement = textOf(statement);
                m_cursor = cursor - statement.begin;
            }
        }
    }

    Completion candidates() {
        if (endsWith(R"((\w+)\["([^"]*))")) {
            return offer(fieldsOfSet(setOf(m_match.captured(1))));
        }
        static const QRegularExpression texts(R"("(?:[^"\\]|\\.)*+"|`[^`]*+`)");
        if (const QString code = QString(m_line).remove(texts); code.contains(u'"') || code.contains(u"//")) {
            return {};
        }
        if (endsWith(R"(\b([A-Za-z_]\w*)\.([\w.]*))")) {
            return offer(mapped(fieldsOfSet(setOf(m_match.captured(1))), spellingOfField));
        }
        if (endsWith(R"(\bstream\s+)" + capturedName + R"(\s+time\s+(?:\S+,\s*)?(\w*))")) {
            return offer(mapped(fieldsOfSet(m_match.captured(1)), spellingOfField));
        }
        if (endsWith(R"((?:\bprevious\(\s*(\w+)\s+)?\bby\s+(?:[^,:()]+,\s*)*(\w*))")) {
            return offer(mapped(fieldsOfSet(setOf(m_match.captured(1))), spellingOfField));
        }
        if (endsWith(R"((?:(?:[ (]\w+\s+in|\bunique|\bof|\bstream)\s+(?:pattern\s+)?)(\w*))")) {
            return offer(mapped(m_data.keys(), rules::spellingOfName) + namesOf(StatementKind::Pattern));
        }
        if (endsWith(R"(^\s*(?:rule|pattern|const)\s+(\w*))") || !endsWith(R"(\b([A-Za-z_]\w{2,}))")) {
            return {};
        }
        QStringList words = rules::keywords() + rules::ruleWords() + namesOf(StatementKind::Definition);
        for (const rules::Builtin& builtin : rules::builtins()) {
            words << builtin.name;
        }
        return offer(words);
    }

private:
    /// The last group of the expression is what has been typed of a name.
    bool endsWith(const QString& expression) {
        m_match = QRegularExpression(expression + u'$').match(m_line);
        return m_match.hasMatch();
    }

    Completion offer(const QStringList& names) const {
        return {names, m_match.captured(m_match.regularExpression().captureCount())};
    }

    QString textOf(const analyses::RuleStatement& statement) const {
        static const QRegularExpression comment(R"(^\s*//.*$)", QRegularExpression::MultilineOption);
        QString text = m_text.sliced(statement.begin, statement.end - statement.begin);
        for (const QRegularExpressionMatch& match : comment.globalMatch(text)) {
            text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
        }
        return text;
    }

    QStringList namesOf(StatementKind kind) const {
        QStringList names;
        for (const analyses::RuleStatement& statement : m_statements) {
            names << (statement.kind == kind ? statement.name : QString());
        }
        return names;
    }

    /// Returns the group of the last match before the cursor, or else of the first after it.
    QString nearest(const QString& expression) const {
        QString found;
        for (const QRegularExpressionMatch& match : QRegularExpression(expression).globalMatch(m_statement)) {
            found = found.isEmpty() || match.capturedStart() < m_cursor ? match.captured(1) : found;
        }
        return found;
    }

    /// Follows groups and "previous" to the data or pattern that the variable ranges over. A name that is not declared
    /// stands for a record of the nearest set, unless it is a function's parameter.
    QString setOf(const QString& variable) const {
        constexpr int mostSteps = 8;
        QString name = variable;
        for (int step = 0; step < mostSteps && !name.isEmpty(); ++step) {
            const QString declared = nearest("(?<![\\w.])" + QRegularExpression::escape(name) +
                                             R"((?:\s+in\s+(?:pattern\s+)?|\s*=\s*previous\(\s*))" + capturedName);
            if (declared.isEmpty()) {
                break;
            }
            name = declared;
        }
        const QString anySet = variable.isEmpty() ? R"(\b(?:unique|each\s+\w+\s+in)\s+)" : R"(\b(?:unique|of)\s+)";
        return name == variable ? nearest(anySet + capturedName) : name;
    }

    QStringList fieldsOfSet(const QString& set) const {
        QString table = withoutQuotes(set);
        for (const analyses::RuleStatement& statement : m_statements) {
            if (statement.kind == StatementKind::Pattern && statement.name == set) {
                table =
                    withoutQuotes(QRegularExpression("\\bof\\s+" + capturedName).match(textOf(statement)).captured(1));
            }
        }
        if (m_data.contains(table)) {
            return m_data[table];
        }
        QStringList all;
        for (const QStringList& fields : m_data) {
            all << fields;
        }
        return all;
    }

    const QString& m_text;
    const FieldsOfData& m_data;
    std::vector<analyses::RuleStatement> m_statements;
    /// These are the line up to the cursor, the statement around the cursor, and the cursor's place in that.
    QString m_line;
    QString m_statement;
    qsizetype m_cursor = 0;
    QRegularExpressionMatch m_match;
};

} // namespace

Completion completionAt(const QString& text, qsizetype cursor, const FieldsOfData& data) {
    Completion completion = Completer(text, cursor, data).candidates();
    completion.names.removeIf([&](const QString& name) {
        return name.isEmpty() || !name.startsWith(completion.typed) || name.contains(u'\n');
    });
    completion.names.sort();
    completion.names.removeDuplicates();
    // Enter after a whole name must start a line, and not make a longer name of it.
    return completion.names.contains(completion.typed) ? Completion() : completion;
}

} // namespace lw::views
