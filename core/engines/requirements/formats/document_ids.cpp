#include "core/engines/requirements/formats/document_ids.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace lw::requirements {
namespace {

/// Matches REQ-12, FR1, R1.2a, SYS_NAV_004, Req-3, NFR 2 and Requirement 4.
constexpr QStringView usualIdPattern =
    uR"((?:\p{Lu}[\p{Lu}\d]{0,15}(?:[-‑–_.]\p{Lu}[\p{L}\d]{0,15}){0,5}?[-‑–_. ]?|\p{L}{2,15}(?:[-‑_]\p{L}{1,15}){0,4}[-‑_]|)"
    uR"((?i:req(?:uirement)?|use case|user story)\.? ?#?)\d{1,9}(?:[-‑_.](?:\p{Lu}{0,8}\d{1,9}|\p{L}(?!\p{L}))){0,6}[a-z]?)";

QString seriesOf(QString id) {
    static const QRegularExpression number(R"([^\p{L}]*\d.*)");
    return id.remove(number).toUpper();
}

bool beginsAsRequirement(const QString& text) {
    static const QRegularExpression start(R"(\A(?:the|an?|all|each|when|if|shall|must)\b)");
    return text.contains(start);
}

/// Lists of references, versions and figures begin with codes too.
bool namesOtherThings(const QString& series) {
    static const QRegularExpression other(
        R"(\A(?:(?:ISO|IEC|IEEE|RFC|DIN|ANSI|MIL-STD|ECSS|CVE)\b.*|EN|DO|UTF|SHA|AES|TLS|HTTP|COVID|V|VERSION|REV|FIG|FIGURE|TABLE|STEP|PHASE|PAGE|PART|CHAPTER|SECTION)\z)");
    return series.contains(other);
}

/// In "RS-232 ports shall" and "REQ-3 lacks a limit", the code is a word of the sentence.
bool runsOn(const QRegularExpressionMatch& match, const QString& text) {
    const QString next = text.mid(match.capturedEnd(u"lwId"), 2);
    return next.size() == 2 && next.front() == u' ' && next.back().isLower();
}

} // namespace

Parameter idPatternOption() {
    return {.key = keys::idPattern,
            .label = Tr::tr("Id pattern"),
            .help =
                Tr::tr("In a Word or Markdown document, a regular expression for the ids with which items begin, such "
                       "as REQ-\\d+. Without one, codes such as REQ-12 are recognised. With \"none\", each paragraph "
                       "with \"shall\" or \"must\" is an item."),
            .byDefault = QString()};
}

bool statesRequirement(const QString& text) {
    // A quoted word is being defined, and "Must have" alone is a priority.
    static const QRegularExpression verb(
        R"((?i)(?<!["“'‘])\b(?:shall|must)\b(?![-"”'’/]|\s++haves?\W*+\z|\s*+[)\]]|\W*+\z)|\w (?:shall|must)(?: have)?\s*+:)");
    return text.contains(verb);
}

IdFinder::IdFinder(const std::vector<markup::Block>& blocks, const QVariantMap& options) {
    const QString chosen = idPatternOption().valueIn(options).toString().trimmed();
    m_isUsersPattern = !chosen.isEmpty();
    const QString id = chosen == u"none" ? QString("(?!)") : (m_isUsersPattern ? chosen : usualIdPattern.toString());
    // Signs, a word in brackets or a typed number may stand before an id, and punctuation after it.
    m_pattern = QRegularExpression(
        QStringLiteral(
            R"(\A(?:[^\p{L}\p{N}]{1,6}|[(\[]\p{L}{1,12}[)\]] |\d[\d.]{0,12}[.)]?\s[\s\[(]{0,4})??(?<lwId>%1)(?![\p{L}\p{N}_'’/]|[-.][\p{L}\p{N}]))"
            R"([\])]?(?:\s*+(?:[:)|–—]|(?<!\s)\.|\.(?!\p{L})|-)(?!\d))*+[\s:]*+)")
            .arg(id),
        QRegularExpression::UseUnicodePropertiesOption);
    if (const QRegularExpression alone(id); !alone.isValid() || !m_pattern.isValid()) {
        throw Error(Tr::tr("The id pattern \"%1\" is not a regular expression: %2.")
                        .arg(chosen, (alone.isValid() ? m_pattern : alone).errorString()));
    }
    learnSeries(blocks);
}

/// A code is an id if others of its series begin paragraphs too, or if it stands apart from a requirement.
void IdFinder::learnSeries(const std::vector<markup::Block>& blocks) {
    static const QRegularExpression lineEnd(R"([\n\x{2028}])");
    static const QRegularExpression firstOfSeries(R"(\A\p{Lu}.*[-_](?:0*|\d+\.)1\z)");
    QHash<QString, QSet<QString>> members;
    for (const markup::Block& block : blocks) {
        const QStringList starts = block.kind == markup::Block::Kind::Row
                                       ? block.cells.mid(0, 2)
                                       : block.text.split(lineEnd) << block.labelled();
        for (const QString& start : block.kind == markup::Block::Kind::Code ? QStringList() : starts) {
            const QRegularExpressionMatch match = m_pattern.match(start);
            const QString id = match.captured(u"lwId");
            const QString series = seriesOf(id);
            const QString rest = start.mid(match.capturedEnd());
            if (id.isEmpty() || (runsOn(match, start) && !beginsAsRequirement(rest)) || namesOtherThings(series)) {
                continue;
            }
            members[series].insert(id);
            if (block.kind != markup::Block::Kind::Row) {
                m_introduced.insert(id);
            }
            const bool isSetOff = id.contains(u'-') || id.contains(u'_') || match.capturedView().contains(u':');
            if (members[series].size() > 1 || series.startsWith(u"REQ") || id.contains(firstOfSeries) ||
                (isSetOff && statesRequirement(rest))) {
                m_series.insert(series);
            }
        }
    }
    dropStraySeries(blocks, members);
}

/// One or two codes such as RS-232 or IP67 are no ids in a document whose requirements mostly have none.
void IdFinder::dropStraySeries(const std::vector<markup::Block>& blocks, const QHash<QString, QSet<QString>>& members) {
    static const QRegularExpression counted(R"((?i)\AREQ|\D0*1\z)");
    qsizetype codes = 0;
    for (const QString& series : std::as_const(m_series)) {
        const QStringList ids = members[series].values();
        if (ids.size() > 2 || !ids.filter(counted).isEmpty()) {
            return;
        }
        codes += ids.size();
    }
    const auto lacksId = [&](const markup::Block& block) { return statesRequirement(block.text) && !atStartOf(block); };
    if (codes > 0 && std::ranges::count_if(blocks, lacksId) > codes) {
        m_series.clear();
    }
}

std::optional<IdFinder::Found> IdFinder::atStartOf(const QString& text) const {
    const QRegularExpressionMatch match = m_pattern.match(text);
    QString id = match.captured(u"lwId").trimmed();
    const bool isReference =
        m_introduced.contains(id) && runsOn(match, text) && !beginsAsRequirement(text.mid(match.capturedEnd()));
    if (id.isEmpty() || isReference || (!m_isUsersPattern && !m_series.contains(seriesOf(id)))) {
        return std::nullopt;
    }
    return Found{.id = id.replace(u'‑', u'-').replace(u'–', u'-'), .rest = text.sliced(match.capturedEnd())};
}

std::optional<IdFinder::Found> IdFinder::atStartOf(const markup::Block& block) const {
    const auto typed = atStartOf(block.text);
    return typed || block.label.isEmpty() ? typed : atStartOf(block.labelled());
}

} // namespace lw::requirements
