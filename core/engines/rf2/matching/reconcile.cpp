#include "core/engines/rf2/matching/reconcile.h"

#include "core/base/tr.h"
#include "core/engines/rf2/key_sort.h"
#include "core/engines/rf2/matching/concept_matcher.h"
#include "core/engines/rf2/upgrade.h"
#include "core/engines/rf2/validation.h"

namespace lw::rf2 {
namespace {

Diff emptyDiff(const Inputs& inputs, const MatchSettings& settings, const Progress& progress) {
    Diff diff{.sides = {.previous = inputs.previous, .current = inputs.current, .terminology = inputs.terminology},
              .settings = settings};
    ExtensionWishes wishes{
        .space = settings.space, .module = settings.extensionModule, .otherModules = settings.ownModules};
    if (wishes.module == Sctid::None && settings.defaultModule != known::coreModule &&
        settings.space.value_or(Namespace::International) != Namespace::International) {
        wishes.module = settings.defaultModule;
    }
    diff.settings.extension = extensionOf(*inputs.previous, *inputs.terminology, wishes, progress);
    return diff;
}

Finding findingOn(const Diff& diff, const Equivalence& equivalence) {
    const QString other = equivalence.other == Sctid::None ? Tr::tr("another concept") : diff.nameOf(equivalence.other);
    return {.check = Check::EquivalentConcepts,
            .isError = true,
            .source = equivalence.id,
            .about = equivalence.other,
            .text = Tr::tr("The classifier found %1 to be equivalent to %2. Have their definitions corrected and "
                           "classified again.")
                        .arg(diff.nameOf(equivalence.id), other),
            .file = equivalence.location.file,
            .line = equivalence.location.line};
}

/// A Delta need not be named as one, but no real release more than doubles.
bool looksPartial(const Release& previous, const Totals& totals) {
    const std::vector<RowFile>& files = previous.table.files;
    const auto isLoneDelta = [&](const RowFile& file) {
        return std::ranges::none_of(files, [&](const RowFile& other) {
            return other.concrete == file.concrete && other.type != ReleaseType::Delta;
        });
    };
    const bool doubles = totals.of(Change::New) > std::max<qint64>(100, totals.previousActive());
    return std::ranges::any_of(files, isLoneDelta) || (doubles && !previous.snapshot.empty());
}

/// The errors come first.
std::vector<Finding> checkWholeRun(const Inputs& inputs, const Diff& diff) {
    const Totals& totals = diff.totals;
    const Classification& current = *inputs.current;
    std::vector<Finding> findings;
    const bool losesMost = totals.of(Change::Inactivated) * 2 > totals.previousActive();
    if (current.suggestsOtherForm && current.form == OutputForm::ChangesOnly) {
        findings.push_back({.check = Check::CompleteAsChanges, .isError = true});
    } else if (current.suggestsOtherForm && losesMost) {
        findings.push_back({.check = Check::ChangesAsComplete, .isError = true});
    }
    for (const auto& [check, fails] : {std::pair(Check::PartialPrevious, looksPartial(*inputs.previous, totals)),
                                       std::pair(Check::MissingPreviousFile, current.previousLacksFile),
                                       std::pair(Check::MissingCurrentFile, current.lacksFile),
                                       std::pair(Check::MassInactivation, isMassInactivation(totals))}) {
        if (fails) {
            findings.push_back({.check = check, .isError = true});
        }
    }
    for (const Equivalence& equivalence : current.equivalences) {
        findings.push_back(findingOn(diff, equivalence));
    }
    std::ranges::move(checkExtension(diff), std::back_inserter(findings));
    if (current.predatesPrevious) {
        findings.push_back({.check = Check::EarlierCurrent});
    }
    return findings;
}

void requireDistinctIds(const RowSet& current, const Progress& progress) {
    const std::vector<RowIndex>& rows = current.active.rows();
    auto byId = sortedByKey(rows.size(), progress, [&](RowIndex at) { return current[rows[at]].id; });
    forEachRun(byId, progress, [&](std::span<const KeyedRow> run) {
        const Row& row = current[rows[run.back().row]];
        if (row.id == Sctid::None) {
            throw Error(current.table.locationOf(row),
                        Tr::tr("This row has no id yet. Run the stage -G first to assign ids."));
        }
        if (run.size() > 1) {
            throw Error(current.table.locationOf(row),
                        Tr::tr("Id %1 is used by more than one row.").arg(toText(row.id)));
        }
    });
}

Link linkByOwnId(const Diff& diff, RowIndex at, Namespace space) {
    const Row& row = diff.current()[at];
    Link link{.previous = diff.previous().find(row.id), .current = at, .group = row.group, .step = Step::SameId};
    if (link.previous != noRow) {
        requireSameTriple(diff.current().table, row, diff.previous()[link.previous]);
        link.change = changeBetween(diff.previous()[link.previous], row, row.group, diff.settings);
    } else if (const QString fault = faultAsNewId(row.id, space); fault.isEmpty()) {
        link.change = Change::New;
    } else {
        throw Error(diff.current().table.locationOf(row),
                    Tr::tr("%1 cannot be used as a new id: %2.").arg(toText(row.id), fault));
    }
    return link;
}

void linkByOwnIds(const Diff& diff, Sctid source, Namespace space, DiffPart& part) {
    std::vector<RowIndex> kept;
    for (const RowIndex at : diff.current().active.rowsOf(source)) {
        if (diff.current()[at].isInferred()) {
            part.links.push_back(linkByOwnId(diff, at, space));
            kept.push_back(part.links.back().previous);
        }
    }
    std::ranges::sort(kept);
    for (const RowIndex at : diff.previous().active.rowsOf(source)) {
        if (diff.previous()[at].isInferred() && !std::ranges::binary_search(kept, at)) {
            part.links.push_back({.previous = at, .group = diff.previous()[at].group, .change = Change::Inactivated});
        }
    }
    linkAdditionalRows(diff.sides, diff.settings, source, part);
}

} // namespace

Diff reconcile(const Inputs& inputs, const MatchSettings& settings, const Pins& pins, const Progress& progress) {
    Diff diff = emptyDiff(inputs, settings, progress);
    linkAllConcepts(diff, [&] { return Linker(ConceptMatcher(diff.sides, diff.settings, pins, progress)); }, progress);
    diff.generalFindings = checkWholeRun(inputs, diff);
    return diff;
}

Diff reconcileAgain(const Inputs& inputs, const Diff& diff, const Pins& pinsOfDiff, const Pins& pins,
                    const Progress& progress) {
    std::set<Sctid> touched;
    for (const auto& [one, other] : {std::pair(&pins, &pinsOfDiff), std::pair(&pinsOfDiff, &pins)}) {
        for (const auto& [source, itsPins] : *one) {
            if (const auto found = other->find(source); found == other->end() || found->second != itsPins) {
                touched.insert(source);
            }
        }
    }
    Diff result = withConceptsRelinked(diff, std::vector(touched.begin(), touched.end()),
                                       ConceptMatcher(diff.sides, diff.settings, pins, progress));
    result.generalFindings = checkWholeRun(inputs, result);
    return result;
}

Diff consolidate(const Inputs& inputs, const MatchSettings& settings, Namespace space, const Progress& progress) {
    requireDistinctIds(*inputs.current, progress);
    Diff diff = emptyDiff(inputs, settings, progress);
    const Linker linker = [&](Sctid source, DiffPart& part) { linkByOwnIds(diff, source, space, part); };
    linkAllConcepts(diff, [&] { return Linker(linker); }, progress);
    diff.generalFindings = checkWholeRun(inputs, diff);
    return diff;
}

} // namespace lw::rf2
