#include "core/lists/filter_syntax.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace lw::lists {
namespace {

/// Matches a field's name and the sign after it. The colons of an address (http://), a scope (std::) and a time (12:30)
/// name no field.
constexpr QLatin1String
    fieldPattern(R"(("(?:[^"]|"")++"|[^\W\d][\w.\-]*+)(?:(?::|\s*)(!=|<>|<=|>=|==?|<(?!<)|>)\s*|:(?!//|:)\s*))");

Condition negated(Condition condition) {
    return {.kind = Condition::Kind::Not, .parts = {std::move(condition)}};
}

QString withoutQuotes(const QString& text) {
    if (!text.startsWith(u'"')) {
        return text;
    }
    const bool isClosed = text.size() > 1 && text.count(u'"') % 2 == 0;
    return text.sliced(1, text.size() - (isClosed ? 2 : 1)).replace("\"\"", "\"");
}

/// Reads by recursive descent. A space binds more tightly than OR.
class FilterParser {
public:
    explicit FilterParser(QString text) : m_text(std::move(text)) {
        // Word processors and some keyboards type these in place of plain quotes.
        static const QRegularExpression curly(QStringLiteral("(?<![^\\s(:=<>-])[“„]([^“”„\"]*)[”“]"));
        if (!m_text.contains(u'"')) {
            m_text.replace(curly, "\"\\1\"");
        }
    }

    Condition alternatives() {
        Condition any{.kind = Condition::Kind::Any, .parts = {sequence()}};
        while (takeKeyword(u"OR")) {
            m_followsCondition = false;
            any.parts.push_back(sequence());
            if (any.parts.front().parts.empty() || any.parts.back().parts.empty()) {
                throw Error(Tr::tr("OR needs a condition on each side, as in: crash OR freeze."));
            }
        }
        return any.parts.size() == 1 ? any.parts.front() : any;
    }

private:
    QStringView rest() {
        while (m_at < m_text.size() && m_text[m_at].isSpace()) {
            ++m_at;
        }
        return QStringView(m_text).sliced(m_at);
    }

    bool isAtKeyword(QStringView word) {
        const QStringView coming = rest();
        if (!coming.startsWith(word, Qt::CaseInsensitive) ||
            (coming.size() > word.size() && !coming[word.size()].isSpace() && coming[word.size()] != u'(')) {
            return false;
        }
        // In small letters it is a word to search for, as in "save or load", unless it stands beside a condition.
        const QString after = coming.sliced(word.size()).trimmed().toString();
        static const QRegularExpression condition(R"(\A(?:not\s+|-)?(?:\(|<|)" + QString(fieldPattern) + u')',
                                                  QRegularExpression::UseUnicodePropertiesOption);
        const bool followsCondition = m_followsCondition && (word == u"OR" || word == u"AND") && !after.isEmpty();
        return coming.startsWith(word) || followsCondition || after.contains(condition);
    }

    bool takeKeyword(QStringView word) {
        const bool isThere = isAtKeyword(word);
        m_at += isThere ? word.size() : 0;
        return isThere;
    }

    bool isAtEndOfSequence() {
        return rest().isEmpty() || isAtKeyword(u"OR") || (m_depth > 0 && rest().startsWith(u')'));
    }

    Condition sequence() {
        Condition all;
        while (!isAtEndOfSequence()) {
            if (takeKeyword(u"AND")) {
                m_followsCondition = false;
            } else {
                all.parts.push_back(factor());
            }
        }
        return all;
    }

    Condition factor() {
        const bool hasMinus = rest().size() > 1 && rest().front() == u'-' && !rest()[1].isSpace();
        m_at += hasMinus ? 1 : 0;
        const bool isNegated = hasMinus || takeKeyword(u"NOT") || takeKeyword(u"MINUS");
        if (isNegated && isAtEndOfSequence()) {
            throw Error(Tr::tr("Write what to leave out after the minus or NOT, as in: -draft."));
        }
        Condition condition = rest().startsWith(u'(') ? group() : subtreeOrTerm();
        m_followsCondition = condition.kind != Condition::Kind::Term || !condition.term.field.isEmpty() ||
                             condition.term.relation != Relation::Contains;
        return isNegated ? negated(std::move(condition)) : condition;
    }

    Condition group() {
        if (++m_depth > limits::filterNesting) {
            throw Error(Tr::tr("The filter has more than %1 levels of brackets.").arg(limits::filterNesting));
        }
        ++m_at;
        Condition inner = alternatives();
        if (!rest().startsWith(u')')) {
            throw Error(Tr::tr("A bracket is not closed. To search for a bracket, put it in quotes."));
        }
        ++m_at;
        --m_depth;
        return inner;
    }

    /// Takes a phrase in quotes, in which "" stands for a quote, or else a word.
    QString takeValue() {
        static const QRegularExpression phrase(R"("(?:[^"]|"")*+"?)");
        const qsizetype start = m_at;
        if (const auto match = matchHere(phrase); match.hasMatch()) {
            m_at = match.capturedEnd();
        } else {
            while (m_at < m_text.size() && !m_text[m_at].isSpace() && (m_depth == 0 || m_text[m_at] != u')')) {
                ++m_at;
            }
        }
        return m_text.sliced(start, m_at - start);
    }

    QRegularExpressionMatch matchHere(const QRegularExpression& expression) const {
        return expression.match(m_text, m_at, QRegularExpression::NormalMatch,
                                QRegularExpression::AnchorAtOffsetMatchOption);
    }

    /// A subtree is a term without a field: "less" than an id, or with << "less or equal". The id may have its |term|.
    Condition subtreeOrTerm() {
        static const QRegularExpression subtree(R"((<<?)\s*([0-9]{6,})(?:\s*\|[^|]*\|)?(?![^\s)]))");
        const QRegularExpressionMatch match = matchHere(subtree);
        if (!match.hasMatch()) {
            return term();
        }
        m_at = match.capturedEnd();
        return {.kind = Condition::Kind::Term,
                .term = {.relation = match.capturedLength(1) == 1 ? Relation::Less : Relation::LessOrEqual,
                         .value = match.captured(2),
                         .typed = match.captured()}};
    }

    Condition term() {
        static const QRegularExpression head(fieldPattern, QRegularExpression::UseUnicodePropertiesOption);
        static const QHash<QString, Relation> relations{{"", Relation::Contains},
                                                        {"<", Relation::Less},
                                                        {"<=", Relation::LessOrEqual},
                                                        {">", Relation::Greater},
                                                        {">=", Relation::GreaterOrEqual}};
        const qsizetype start = m_at;
        const QRegularExpressionMatch match = matchHere(head);
        m_at = match.hasMatch() ? match.capturedEnd() : m_at;
        const QString value = takeValue();
        const QString sign = match.captured(2);
        Condition condition{.kind = Condition::Kind::Term,
                            .term = {.field = withoutQuotes(match.captured(1)),
                                     .relation = relations.value(sign, Relation::Equal),
                                     .value = withoutQuotes(value),
                                     .isQuoted = value.startsWith(u'"'),
                                     .typed = m_text.sliced(start, m_at - start).trimmed()}};
        if (value.isEmpty()) {
            throw Error(Tr::tr("Write a value after %1 or, to search for this text, put it in quotes.")
                            .arg(condition.term.typed));
        }
        return sign == u"!=" || sign == u"<>" ? negated(std::move(condition)) : condition;
    }

    QString m_text;
    qsizetype m_at = 0;
    int m_depth = 0;
    bool m_followsCondition = false;
};

} // namespace

Condition parseFilter(const QString& text) {
    if (text.size() > limits::filterLetters) {
        throw Error(Tr::tr("The filter is longer than %L1 characters.").arg(limits::filterLetters));
    }
    return FilterParser(text).alternatives();
}

QString quotedForFilter(const QString& text, bool always) {
    static const QRegularExpression plain(
        QRegularExpression::anchoredPattern(R"((?!(?i:OR|AND|NOT|MINUS)$)\w[\w.\-]*)"),
        QRegularExpression::UseUnicodePropertiesOption);
    return !always && plain.match(text).hasMatch() ? text : u'"' + QString(text).replace(u'"', "\"\"") + u'"';
}

} // namespace lw::lists
