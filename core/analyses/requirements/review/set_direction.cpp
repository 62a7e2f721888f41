#include "core/analyses/requirements/review/set_direction.h"

#include "core/analyses/requirements/review/review.h"
#include "core/engines/requirements/ranking/scope.h"

#include <QRegularExpression>

#include <map>

namespace lw::analyses {
namespace {

struct LeveledItems {
    const requirements::Item* high = nullptr;
    const requirements::Item* low = nullptr;
};

/// Returns the ends of an even sample of the imported links, since the window asks after each decision.
std::vector<LeveledItems> sampleOfImportedLinks(const Review& review) {
    constexpr std::size_t most = 200;
    std::vector<const LinkDecision*> imported;
    for (const auto& decision : review.decisions()) {
        if (decision->pair && (decision->detail.imported || !decision->detail.others.isEmpty())) {
            imported.push_back(decision.get());
        }
    }
    const requirements::ItemSet& items = *review.items();
    std::vector<LeveledItems> sample;
    for (std::size_t at = 0; at < imported.size(); at += imported.size() / most + 1) {
        const LinkDecision& decision = *imported[at];
        for (const Link& link : decision.detail.imported ? decision.standingLinks() : decision.detail.others) {
            const std::optional<bool> upward = leadsUpward(link.type);
            if (const auto pair = pairIn(items, upward.value_or(false) ? link.ends.swapped() : link.ends);
                pair && upward) {
                sample.push_back({.high = &items[pair->from], .low = &items[pair->to]});
            }
        }
    }
    return sample;
}

} // namespace

bool isTraceType(const requirements::LinkType& type) {
    // A stem starts a word, also in a name such as "isSatisfiedBy", so that "invalidates" and "recovers" have none.
    static const QRegularExpression usual(
        R"((?:(?<!\p{L})(?:is|up|down)?|(?-i:(?<=\p{Ll})(?=\p{Lu}))))"
        R"((?:satisf|refine|implement|deriv|verif|validat|reali[sz]|trace|cover|fulfil|elaborat|specifi(?!c\b)|allocat|)"
        R"(decompos|test(s|ed)(by)?\b|erfüll|verfeiner|abgeleitet|doors links)|\A(parent|child)\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression denied(R"((?<!\p{L})(?:not|nicht)(?!\p{L}))",
                                           QRegularExpression::CaseInsensitiveOption);
    return type.name().contains(usual) && !type.name().contains(denied);
}

bool answerAlike(const requirements::LinkType& known, const requirements::LinkType& sought) {
    return known.isKindOf(sought) || (sought == requirements::LinkType::refines() && isTraceType(known));
}

std::optional<bool> leadsUpward(const requirements::LinkType& type) {
    // People mean either direction by these.
    static const QRegularExpression unclear(R"(trace|allocat|decompos|\Aderives?\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression passive(R"((ed|n)[ _-]?(by|in|into)\z|(durch|von)\z|\Achild\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (!isTraceType(type) || type.name().contains(unclear)) {
        return std::nullopt;
    }
    return type.name().contains(u"abgeleitet", Qt::CaseInsensitive) || !type.name().contains(passive);
}

std::optional<Levels> levelsByLinks(const Review& review, const QStringList& sets) {
    QStringList fields = mapped(sets, [](const QString& set) { return set.section(u'=', 0, 0); });
    fields.removeDuplicates();
    // The sets are named by their places, so that of equally good ones the earlier win.
    std::map<std::pair<qsizetype, qsizetype>, qint64> counts;
    for (const auto& [high, low] : sampleOfImportedLinks(review)) {
        for (const QString& field : std::as_const(fields)) {
            const qsizetype above = sets.indexOf(field + u'=' + high->valuesOf(field).value(0));
            const qsizetype below = sets.indexOf(field + u'=' + low->valuesOf(field).value(0));
            if (above >= 0 && below >= 0 && above != below) {
                ++counts[{above, below}];
            }
        }
    }
    const auto best = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (best == counts.end()) {
        return std::nullopt;
    }
    return Levels{.high = sets[best->first.first], .low = sets[best->first.second]};
}

QString adviceOnDirection(const Review& review, const QVariantMap& settings) {
    const QString first = settings.value(keys::from).toString();
    const QString second = settings.value(keys::to).toString();
    if (first.isEmpty() || second.isEmpty()) {
        return {};
    }
    qint64 balance = 0;
    for (const auto& [high, low] : sampleOfImportedLinks(review)) {
        balance += requirements::meets(*high, first) && requirements::meets(*low, second) ? 1 : 0;
        balance -= requirements::meets(*high, second) && requirements::meets(*low, first) ? 1 : 0;
    }
    if (balance >= 0) {
        return {};
    }
    return adviceFor(Tr::tr("The imported links say that %1 is the high level. Choose Swap the Sets."),
                     Tr::tr("The imported links say that %1 is the high level. Swap the settings from and to."))
        .arg(second);
}

} // namespace lw::analyses
