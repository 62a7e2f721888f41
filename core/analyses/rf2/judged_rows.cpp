#include "core/analyses/rf2/release_decisions.h"
#include "core/base/mapped.h"

#include <QJsonArray>

namespace lw::analyses {
namespace {

constexpr QLatin1String judgedRowsKey("rows");

/// Each as "CHANGE TYPE DESTINATION", sorted. Group numbers are left out, since every classifier run has its own.
QStringList changedRowsOf(const rf2::Diff& diff, rf2::Sctid source) {
    QStringList rows;
    const rf2::ConceptDiff* part = diff.find(source);
    for (const rf2::Link& link : part ? diff.linksOf(*part) : std::span<const rf2::Link>()) {
        if (isRealChange(link.change)) {
            const rf2::Member& member = diff.rowOf(link).member;
            rows << QStringList{wordingOf(link.change).key, toText(member.type), diff.spell(member.destination)}.join(
                u' ');
        }
    }
    rows.sort();
    return rows;
}

QString judgedRowInWords(const rf2::Diff& diff, const QString& row) {
    const auto named = [&](const QString& text) {
        const rf2::Sctid id = rf2::parseSctid(text);
        const QString term = diff.terminology().termOf(id);
        const QString plain = id == rf2::known::isA ? Tr::tr("Is a") : text;
        return term.isEmpty() ? plain : term;
    };
    QString kind = row.section(u' ', 0, 0);
    for (std::size_t at = 0; at < rf2::changeCount; ++at) {
        if (const rf2::Wording& words = wordingOf(rf2::Change(at)); words.key == kind) {
            kind = words.label;
            break;
        }
    }
    return QStringLiteral("%1 → %2 (%3)").arg(named(row.section(u' ', 1, 1)), named(row.section(u' ', 2)), kind);
}

/// Those of the sorted rows that the others lack, in words.
QString rowsOnlyIn(const rf2::Diff& diff, const QStringList& rows, const QStringList& others) {
    constexpr qsizetype mostNamed = 4;
    QStringList only;
    std::ranges::set_difference(rows, others, std::back_inserter(only));
    QStringList words = mapped(only.mid(0, mostNamed), [&](const QString& row) { return judgedRowInWords(diff, row); });
    if (only.size() > mostNamed) {
        words << Tr::tr("and %1 more").arg(only.size() - mostNamed);
    }
    return words.join("; ");
}

} // namespace

void keepJudgedRows(Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source) {
    if (judgement.verdict == Verdict::Undecided) {
        judgement.detail.remove(judgedRowsKey);
    } else {
        judgement.detail.insert(judgedRowsKey, QJsonArray::fromStringList(changedRowsOf(diff, source)));
    }
}

QStringList differencesFromJudged(const Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source) {
    if (!judgement.detail.contains(judgedRowsKey)) {
        return {Tr::tr("The rows that were judged are not stored with this verdict, so they cannot be shown.")};
    }
    QStringList then = judgement.detail.value(judgedRowsKey).toVariant().toStringList();
    then.sort();
    const QStringList now = changedRowsOf(diff, source);
    if (then == now) {
        return {
            Tr::tr("The same rows change as then. What differs is their groups, ids or modules, or a row that stays.")};
    }
    QStringList lines;
    if (const QString gone = rowsOnlyIn(diff, then, now); !gone.isEmpty()) {
        lines << Tr::tr("Only then: %1").arg(gone);
    }
    if (const QString come = rowsOnlyIn(diff, now, then); !come.isEmpty()) {
        lines << Tr::tr("Only now: %1").arg(come);
    }
    return lines;
}

} // namespace lw::analyses
