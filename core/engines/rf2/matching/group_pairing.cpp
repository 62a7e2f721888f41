#include "core/engines/rf2/matching/group_pairing.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rf2/diff_builder.h"

namespace lw::rf2 {
namespace {

/// A row that stays as published outweighs any number of members that are merely shared.
constexpr qint64 publishedRowWeight = qint64(1) << 26;
static_assert(publishedRowWeight > limits::relationshipRows);

void listGroups(const Candidates& rows, std::vector<GroupNumber>& groups) {
    groups.clear();
    for (const Candidate& each : rows) {
        if (each.group != 0) {
            groups.push_back(each.group);
        }
    }
    std::ranges::sort(groups);
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
    if (qint64(groups.size()) > limits::roleGroups) {
        throw Error(Tr::tr("Concept %1 has more role groups than the limit of %2. Check the relationshipGroup column.")
                        .arg(toText(rows.front().row->source), QString::number(limits::roleGroups)));
    }
}

std::size_t placeOf(const std::vector<GroupNumber>& groups, GroupNumber group) {
    return std::size_t(std::ranges::lower_bound(groups, group) - groups.begin());
}

/// Where an extension and its base have twin groups, the one stays that the classifier left alone, or else the base's.
qint64 preferenceFor(const Row& published, const Row& current, const Extension& extension) {
    if (!extension.exists) {
        return 0;
    }
    return (current.isUntouched && current.id == published.id ? 2 : 0) + (extension.owns(published.module) ? 0 : 1);
}

} // namespace

void GroupPairing::renumber(Candidates& previous, Candidates& current, std::span<const GroupOverride> overrides) {
    listGroups(current, m_currentGroups);
    if (m_currentGroups.empty()) {
        return;
    }
    listGroups(previous, m_previousGroups);
    m_weights.reset(m_currentGroups.size(), m_previousGroups.size());
    forEachSharedMember(previous, current, [&](auto old, auto wanted) { weigh(old, wanted); });
    for (const GroupOverride& pinned : overrides) {
        apply(pinned);
    }
    assign(m_weights, m_partners, m_progress);
    numberGroups(overrides);
    for (Candidate& each : current) {
        each.group = each.group == 0 ? 0 : m_numbers[placeOf(m_currentGroups, each.group)];
    }
}

// The rows all have one member. One that a group holds twice counts once.
void GroupPairing::weigh(std::span<const Candidate> previous, std::span<const Candidate> current) {
    GroupNumber groupBefore = 0;
    for (const Candidate& wanted : current) {
        const bool isFirstOfGroup = std::exchange(groupBefore, wanted.group) != wanted.group;
        if (wanted.group == 0) {
            continue;
        }
        const std::size_t row = placeOf(m_currentGroups, wanted.group);
        GroupNumber shares = 0;
        GroupNumber stays = 0;
        for (const Candidate& old : previous) {
            if (old.group == 0) {
                continue;
            }
            qint64& weight = m_weights.at(row, placeOf(m_previousGroups, old.group));
            if (isFirstOfGroup && std::exchange(shares, old.group) != old.group) {
                ++weight;
            }
            if (changeBetween(*old.row, *wanted.row, old.group, m_settings) == Change::Unchanged &&
                std::exchange(stays, old.group) != old.group) {
                weight += publishedRowWeight + preferenceFor(*old.row, *wanted.row, m_settings.extension);
            }
        }
    }
}

void GroupPairing::apply(const GroupOverride& pinned) {
    const std::size_t row = placeOf(m_currentGroups, pinned.current);
    const std::size_t column = placeOf(m_previousGroups, pinned.previous);
    if (pinned.together) {
        for (std::size_t other = 0; other < m_weights.rows(); ++other) {
            m_weights.at(other, column) = 0;
        }
        for (std::size_t other = 0; other < m_weights.columns(); ++other) {
            m_weights.at(row, other) = 0;
        }
    }
    m_weights.at(row, column) = pinned.together ? 1 : 0;
}

void GroupPairing::numberGroups(std::span<const GroupOverride> overrides) {
    m_numbers.clear();
    for (const std::size_t partner : m_partners) {
        m_numbers.push_back(partner == unpaired ? 0 : m_previousGroups[partner]);
    }
    if (std::ranges::count(m_numbers, 0U) == 0) {
        return;
    }
    std::set<GroupNumber> givenOut(m_numbers.begin(), m_numbers.end());
    // Taking the number of a group that it was parted from would pair a group with it again.
    for (const GroupOverride& pinned : overrides) {
        givenOut.insert(pinned.previous);
    }
    GroupNumber next = 1;
    for (GroupNumber& number : m_numbers) {
        if (number == 0) {
            while (givenOut.contains(next)) {
                ++next;
            }
            number = next++;
        }
    }
}

} // namespace lw::rf2
