#include "core/analyses/requirements/clusters/tracker_exports.h"

#include "core/analyses/requirements/clusters/accepted_duplicates.h"
#include "core/analyses/requirements/review/keepers.h"

#include <QSet>

namespace lw::analyses {
namespace {

using requirements::Duplicate;

struct Tracker {
    /// Returns what names the item in the tracker, or an empty string if it is not one of the tracker's.
    QString (*nameOf)(const requirements::Item&) = nullptr;
    /// Returns the sentence on duplicates that lack such a name, with %1 for the id of one.
    QString (*onUnnamed)(qint64 count) = nullptr;
    void (*write)(const QString&, const requirements::ItemSet&, std::span<const Duplicate>, const Progress&) = nullptr;
    /// This is true if nothing can be done with an issue that is closed.
    bool needsOpenIssues = false;
    /// This tells the user what to do with the file.
    QString advice;
};

void addCounted(QStringList& sentences, qint64 count, const QString& sentence) {
    if (count > 0) {
        sentences << sentence;
    }
}

void explainOmissions(Export& result, const AcceptedDuplicates& accepted) {
    addCounted(
        result.gaps, accepted.suspect,
        Tr::plural("%Ln suspect {link is|links are} left out until you decide on {it|them} again.", accepted.suspect));
    addCounted(
        result.gaps, accepted.rejected,
        Tr::plural(
            "%Ln {duplicate is|duplicates are} left out, because you rejected {its|their} pair with the item to keep.",
            accepted.rejected));
    addCounted(result.notes, accepted.dangling,
               Tr::plural("%Ln {duplicate is|duplicates are} left out, because the other item is not in the project.",
                          accepted.dangling));
    addCounted(result.notes, accepted.known,
               Tr::plural("%Ln {duplicate is|duplicates are} linked in the tracker already.", accepted.known));
}

/// Returns the duplicates that the tracker can take, and tells the export what became of the others.
std::vector<Duplicate> takenBy(const Tracker& tracker, const requirements::ItemSet& items,
                               std::span<const Duplicate> duplicates, Export& result) {
    std::vector<Duplicate> taken;
    QStringList unnamed;
    qint64 closed = 0;
    // Two sources may hold the same issue.
    QSet<std::pair<QString, QString>> seen;
    for (const Duplicate& duplicate : duplicates) {
        const std::pair names(tracker.nameOf(items[duplicate.item]), tracker.nameOf(items[duplicate.kept]));
        if (names.first.isEmpty() || names.second.isEmpty()) {
            unnamed << items.label(names.first.isEmpty() ? duplicate.item : duplicate.kept);
        } else if (tracker.needsOpenIssues &&
                   items[duplicate.item].valuesOf("state").contains("closed", Qt::CaseInsensitive)) {
            ++closed;
        } else if (names.first != names.second && !seen.contains(names) &&
                   !seen.contains({names.second, names.first})) {
            seen.insert(names);
            taken.push_back(duplicate);
        }
    }
    addCounted(result.gaps, unnamed.size(), tracker.onUnnamed(unnamed.size()).arg(unnamed.value(0)));
    addCounted(result.notes, closed, Tr::plural("%Ln {duplicate is|duplicates are} closed already.", closed));
    const qint64 repeated = std::ssize(duplicates) - std::ssize(taken) - unnamed.size() - closed;
    addCounted(
        result.notes, repeated,
        Tr::plural("%Ln {duplicate is|duplicates are} left out, because two sources hold the same issue.", repeated));
    return taken;
}

Export trackerExport(Export result, const Tracker& tracker, const SharedReview& review) {
    if (!review || review->clusters().count() == review->items()->size()) {
        return result;
    }
    const AcceptedDuplicates accepted(*review);
    std::vector<Duplicate> taken = takenBy(tracker, *review->items(), accepted.duplicates, result);
    explainOmissions(result, accepted);
    if (taken.empty()) {
        const QStringList reasons = std::exchange(result.gaps, {}) + std::exchange(result.notes, {});
        result.write = [reasons](const QString& path, const Where&, const Progress&) {
            throw Error({path},
                        Tr::tr("was not written, because there is no duplicate to export. %1").arg(reasons.join(u' ')));
        };
        return result;
    }
    const qint64 toClosed = std::ranges::count_if(taken, [&](const Duplicate& each) {
        return isClosed((*review->items())[each.kept]) && !isClosed((*review->items())[each.item]);
    });
    addCounted(
        result.notes, toClosed,
        Tr::plural(
            "%Ln open {issue is a duplicate|issues are duplicates} of one that is closed or was removed upstream. "
            "If that matter is not settled, choose another item to keep in Clusters.",
            toClosed));
    result.notes.prepend(
        Tr::plural("The export has %Ln {duplicate|duplicates}. %1", std::ssize(taken)).arg(tracker.advice));
    result.write = [write = tracker.write, items = review->items(),
                    taken = std::move(taken)](const QString& path, const Where&, const Progress& progress) {
        write(path, *items, taken, progress);
    };
    return result;
}

} // namespace

Export jiraExport(const SharedReview& review) {
    const auto onUnnamed = [](qint64 count) {
        return Tr::plural("%Ln {duplicate is|duplicates are} left out, because an id such as \"%1\" is not a Jira key "
                          "like ABC-12. Import the issues with their column \"Issue key\".",
                          count);
    };
    return trackerExport(
        {.name = "jira", .label = Tr::tr("Duplicates for Jira's Importer"), .types = {{Tr::tr("CSV"), "csv"}}},
        {.nameOf = requirements::jiraKeyOf,
         .onUnnamed = onUnnamed,
         .write = requirements::writeJiraLinks,
         .advice = Tr::tr("In Jira's External System Import, map the third column to the link \"Duplicate\", and leave "
                          "the last one out.")},
        review);
}

Export gitHubExport(const SharedReview& review) {
    const auto onUnnamed = [](qint64 count) {
        return Tr::plural("%Ln {duplicate is|duplicates are} left out, because an item such as \"%1\" has neither the "
                          "number nor the address of a GitHub issue.",
                          count);
    };
    return trackerExport(
        {.name = "gh", .label = Tr::tr("Duplicates as gh Commands"), .types = {{Tr::tr("Shell script"), "sh"}}},
        {.nameOf = requirements::gitHubIssueOf,
         .onUnnamed = onUnnamed,
         .write = requirements::writeGhScript,
         .needsOpenIssues = true,
         .advice = Tr::tr("Read the script, and then run it with sh to close the issues on GitHub.")},
        review);
}

} // namespace lw::analyses
