#include "core/analyses/requirements/baselines/baseline_changes.h"

#include "core/analyses/requirements/review/attributes.h"
#include "core/analyses/requirements/review/withheld_words.h"
#include "core/base/setting_keys.h"

#include <QSet>

namespace lw::analyses {
namespace {

QString shownValue(const QString& value) {
    return isWithheld(value) ? Tr::tr("(left out of the pack)") : value;
}

QString wholeWording(const requirements::Item& item) {
    return (item.name + u'\n' + item.text).trimmed();
}

/// Returns, for each source and list of links that was ever updated, the place of the baseline before its last update.
QHash<QString, qsizetype> placesBeforeLastUpdates(const store::Baselines& baselines) {
    QHash<QString, qsizetype> beforeBatch;
    QHash<QString, qsizetype> places;
    for (qsizetype at = -1; const store::Baseline& each : baselines.all()) {
        beforeBatch.insert(each.batch, beforeBatch.value(each.batch, at++));
        if (each.isUpdate && !each.source.isEmpty()) {
            places.insert(each.source, beforeBatch.value(each.batch));
        }
    }
    // Only its links tell which list a baseline was of.
    for (const store::ListedLink& link : baselines.links()) {
        const store::Baseline* last = link.origin.startsWith(u'/') ? baselines.find(link.turns.last()) : nullptr;
        if (last && last->isUpdate && last->source.isEmpty()) {
            places.insert(link.origin, std::max(places.value(link.origin, -1), beforeBatch.value(last->batch)));
        }
    }
    return places;
}

class ChangeFinder {
public:
    ChangeFinder(const ProjectState& state, const QString& baseline)
        : m_items(*state.items->live()), m_baselines(state.items->baselines()),
          m_watch(Watch::of(state.settings.value(requirementsName))), m_common(m_baselines.placeOf(baseline)) {
        if (baseline == lastUpdates) {
            m_common = m_baselines.placeOf(baselineBeforeLastUpdate(*state.items).value_or(QString()));
            m_own = placesBeforeLastUpdates(m_baselines);
        }
    }

    void add(const StoredItem& row) {
        m_since = m_own.value(row.item.key.source, m_common);
        const auto first =
            std::ranges::find_if(row.earlier, [this](const auto& version) { return isLater(version.replacedBy); });
        if (first == row.earlier.end() && !isLater(row.addedBy)) {
            return;
        }
        const requirements::Item now = row.asImported.value_or(row.item);
        Change change{.key = row.item.key, .label = m_items.labelOf(row.item.key)};
        if (isLater(row.addedBy)) {
            if (!now.isRemoved()) {
                change.kind = Change::Kind::Added;
                change.after = wholeWording(lastImported(row));
                change.baseline = row.addedBy;
                changes.push_back(change);
            }
            return;
        }
        if (first->item.isRemoved() != now.isRemoved()) {
            Change turn = change;
            turn.kind = now.isRemoved() ? Change::Kind::Removed : Change::Kind::Restored;
            const bool isStruckOut =
                now.text.isEmpty() && !isWithheld(first->item.name) && !isWithheld(first->item.text);
            (now.isRemoved() ? turn.before : turn.after) =
                wholeWording(now.isRemoved() && isStruckOut ? first->item : lastImported(row));
            turn.baseline = lastToChange(row, [&](const auto& item) { return item.isRemoved() != now.isRemoved(); });
            turn.isWatched = now.isRemoved();
            changes.push_back(turn);
        }
        if (!now.isRemoved()) {
            addParts(change, row, first->item, now);
        }
    }

    void add(const store::ListedLink& link) {
        m_since = m_own.value(link.origin, m_common);
        const bool wasListed =
            std::ranges::count_if(link.turns, [this](const QString& id) { return !isLater(id); }) % 2 == 1;
        if (wasListed != link.isRemoved()) {
            return;
        }
        const QString sentence = Link{{link.from, link.to}, link.type}.sentence(&m_items);
        changes.push_back({.kind = wasListed ? Change::Kind::LinkRemoved : Change::Kind::LinkAdded,
                           .key = link.from,
                           .label = m_items.labelOf(link.from),
                           .attribute = link.type.name(),
                           .before = wasListed ? sentence : QString(),
                           .after = wasListed ? QString() : sentence,
                           .baseline = link.turns.last(),
                           .isWatched = wasListed && m_watch.follows(link.type)});
    }

    std::vector<Change> changes;

private:
    bool isLater(const QString& baseline) const { return m_baselines.placeOf(baseline) > m_since; }

    /// Returns the baseline that replaced the last version which passes the test.
    static QString lastToChange(const StoredItem& row, const std::function<bool(const requirements::Item&)>& differs) {
        const auto last = std::find_if(row.earlier.rbegin(), row.earlier.rend(),
                                       [&](const store::EarlierVersion& version) { return differs(version.item); });
        return last == row.earlier.rend() ? QString() : last->replacedBy;
    }

    void addParts(Change change, const StoredItem& row, const requirements::Item& before,
                  const requirements::Item& now) {
        for (const PartChange& part : partsChanged(withWordsFrom(now, before), now)) {
            // Before format 3, items of ReqIF files had no sections.
            if (part.part == requirements::ownFields::section && part.before.isEmpty() && row.addedBy.isEmpty()) {
                continue;
            }
            change.attribute = part.part;
            change.before = shownValue(part.before);
            change.after = shownValue(part.after);
            change.baseline = row.earlier.size() == 1 ? row.earlier.first().replacedBy
                                                      : lastToChange(row, [&](const requirements::Item& item) {
                                                            return std::ranges::count(partsChanged(item, now),
                                                                                      part.part, &PartChange::part) > 0;
                                                        });
            change.isWatched = part.isWording || m_watch.watches(part.part);
            changes.push_back(change);
        }
    }

    const requirements::ItemSet& m_items;
    const store::Baselines& m_baselines;
    Watch m_watch;
    /// These are places of baselines: for the origins that have their own, for all others, and for the one at hand.
    QHash<QString, qsizetype> m_own;
    qsizetype m_common;
    qsizetype m_since = -1;
};

constexpr std::array changeWords{
    QT_TRANSLATE_NOOP("lw::Tr", "added"),      QT_TRANSLATE_NOOP("lw::Tr", "removed"),
    QT_TRANSLATE_NOOP("lw::Tr", "restored"),   QT_TRANSLATE_NOOP("lw::Tr", "changed"),
    QT_TRANSLATE_NOOP("lw::Tr", "link added"), QT_TRANSLATE_NOOP("lw::Tr", "link removed")};

} // namespace

QString labelOf(Change::Kind kind) {
    return Tr::tr(changeWords.at(std::size_t(kind)));
}

QString keyOf(Change::Kind kind) {
    return QString::fromLatin1(changeWords.at(std::size_t(kind)));
}

std::vector<Change> changesSince(const ProjectState& state, const QString& baseline) {
    const ItemStore& store = *state.items;
    ChangeFinder finder(state, baseline);
    for (const requirements::ItemIndex index : store.outline()) {
        finder.add(*store.find((*store.live())[index].key));
    }
    for (const store::ListedLink& link : store.baselines().links()) {
        if (!store.deleted()->find(link.from) && !store.deleted()->find(link.to)) {
            finder.add(link);
        }
    }
    std::ranges::stable_partition(finder.changes, std::not_fn(&Change::isMinor));
    return std::move(finder.changes);
}

QString summaryOf(const std::vector<Change>& changes) {
    using enum Change::Kind;
    QSet<requirements::ItemKey> changed;
    for (const Change& change : changes) {
        if (change.kind == Changed && !change.isMinor()) {
            changed.insert(change.key);
        }
    }
    const auto count = [&](Change::Kind kind) { return qint64(std::ranges::count(changes, kind, &Change::kind)); };
    QStringList parts;
    for (const auto& [number, words] :
         {std::pair(count(Added), Tr::plural("%Ln {item was|items were} added", count(Added))),
          {changed.size(), Tr::plural("%Ln {item|items} changed", changed.size())},
          {count(Removed), Tr::plural("%Ln {item was|items were} removed upstream", count(Removed))},
          {count(Restored), Tr::plural("%Ln {item|items} came back", count(Restored))},
          {count(LinkAdded), Tr::plural("%Ln {link was|links were} added", count(LinkAdded))},
          {count(LinkRemoved), Tr::plural("%Ln {link was|links were} removed upstream", count(LinkRemoved))}}) {
        if (number > 0) {
            parts << words;
        }
    }
    QStringList sentences;
    if (!parts.isEmpty()) {
        sentences << Tr::tr("%1.").arg(joinedAsList(parts));
    }
    if (const qint64 minor = std::ranges::count_if(changes, &Change::isMinor); minor > 0) {
        sentences << Tr::plural(
            "%Ln {change|changes} to attributes that are not watched, such as dates and authors, {is|are} not counted.",
            minor);
    }
    return sentences.isEmpty() ? Tr::tr("No item and no imported link has changed.") : sentences.join(u' ');
}

std::optional<QString> baselineBeforeLastUpdate(const ItemStore& store) {
    const std::vector<store::Baseline>& all = store.baselines().all();
    const auto update = std::find_if(all.rbegin(), all.rend(), std::mem_fn(&store::Baseline::isUpdate));
    if (update == all.rend()) {
        return std::nullopt;
    }
    const auto before = std::find_if(update, all.rend(), [&](const auto& each) { return each.batch != update->batch; });
    return before == all.rend() ? QString() : before->id;
}

const store::Baseline& baselineCalled(const store::Baselines& baselines, const QString& name) {
    const std::vector<store::Baseline>& all = baselines.all();
    for (const auto part : {&store::Baseline::name, &store::Baseline::file}) {
        const auto found = std::find_if(all.rbegin(), all.rend(), [&](const auto& each) { return each.*part == name; });
        if (found != all.rend()) {
            return *found;
        }
    }
    if (const uint number = name.toUInt(); number >= 1 && number <= all.size()) {
        return all[number - 1];
    }
    throw Error(all.empty() ? Tr::tr("The project has no baselines yet. Each import of items or links adds one.")
                            : Tr::tr("There is no baseline \"%1\". Give one of these, or its number: %2.")
                                  .arg(name, mapped(all, &store::Baseline::title).join(", ")));
}

QString baselineToCompare(const ProjectState& state) {
    const QString name = state.settings.value(requirementsName).value(keys::since).toString();
    if (name.isEmpty()) {
        return lastUpdates;
    }
    return name == u"0" ? QString() : baselineCalled(state.items->baselines(), name).id;
}

Edit nameBaselines(QHash<QString, QString> names) {
    return {[names = std::move(names)](Draft& draft) {
        const store::SharedBaselines before = draft.state.items->sharedBaselines();
        std::vector<store::Baseline> all = before->all();
        for (store::Baseline& baseline : all) {
            baseline.name = names.value(baseline.id, baseline.name).simplified();
        }
        return storeBaselines(std::make_shared<const store::Baselines>(std::move(all), before->links())).apply(draft);
    }};
}

} // namespace lw::analyses
