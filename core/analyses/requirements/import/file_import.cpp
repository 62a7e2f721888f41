#include "core/analyses/requirements/import/file_import.h"

#include "core/analyses/requirements/search/link_choice.h"
#include "core/base/parameter_lists.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <QCryptographicHash>
#include <QLocale>

namespace lw::analyses {
namespace {

/// Returns a line for each kind of thing that the import touches, with a sentence for each count that is not 0.
QStringList linesOf(const ImportSummary& summary) {
    const auto counted = [](qsizetype count, const QString& sentence) {
        return count > 0 ? QStringList{sentence} : QStringList();
    };
    const QStringList items =
        counted(summary.newItems, Tr::plural("%Ln {item is|items are} new.", summary.newItems)) +
        counted(summary.changedItems, Tr::plural("%Ln {item has|items have} changed.", summary.changedItems)) +
        counted(summary.replacedEdits,
                Tr::plural("In %Ln of the changed items, the file replaces your own edit.", summary.replacedEdits)) +
        counted(summary.unchangedItems, Tr::plural("%Ln {item is|items are} unchanged.", summary.unchangedItems)) +
        counted(summary.deletedItems,
                Tr::plural("%Ln {item|items} that you deleted {stays|stay} deleted.", summary.deletedItems)) +
        counted(std::ssize(summary.removedItems),
                Tr::plural("%Ln {item is|items are} marked as removed upstream.", std::ssize(summary.removedItems))) +
        counted(summary.absentItems,
                Tr::plural("%Ln {item is|items are} not in this file and {is|are} kept.", summary.absentItems));
    const QStringList ids =
        counted(
            summary.reidentifiedItems,
            Tr::plural("%Ln {object has|objects have} a new ReqIF identifier, but {is|are} still known by the same id.",
                       summary.reidentifiedItems)) +
        counted(summary.renumberedItems, Tr::plural("%Ln {item gets|items get} a new id.", summary.renumberedItems)) +
        counted(summary.guessedItems, Tr::plural("%Ln of the new ids {is a guess|are guesses}, so the decisions on "
                                                 "{that item|those items} become suspect.",
                                                 summary.guessedItems)) +
        counted(summary.itemsSetAside, Tr::plural("%Ln {id is|ids are} reused for {another item|other items}; the "
                                                  "earlier {item is|items are} kept under an id with a ~.",
                                                  summary.itemsSetAside));
    const QStringList decisions =
        counted(summary.followingDecisions,
                Tr::plural("%Ln {decision moves|decisions move} to the new ids.", summary.followingDecisions)) +
        counted(summary.yieldingDecisions,
                Tr::plural("%Ln {decision is|decisions are} replaced by another on the same pair.",
                           summary.yieldingDecisions)) +
        counted(summary.decisionsToLookAt,
                Tr::plural("%Ln {decision is|decisions are} kept and marked suspect.", summary.decisionsToLookAt));
    const QStringList links =
        counted(summary.newLinks, Tr::plural("%Ln {link is|links are} new.", summary.newLinks)) +
        counted(summary.danglingLinks,
                Tr::plural("%Ln of the new links {leads|lead} to an item that is not in the project.",
                           summary.danglingLinks)) +
        counted(summary.knownLinks, Tr::plural("%Ln {link is|links are} already in the project.", summary.knownLinks)) +
        counted(summary.removedLinks,
                Tr::plural("%Ln {link is|links are} marked as removed upstream.", summary.removedLinks)) +
        counted(
            summary.restoredLinks,
            Tr::plural("%Ln {link|links} that {was|were} removed upstream {comes|come} back.", summary.restoredLinks)) +
        counted(summary.absentLinks,
                Tr::plural("%Ln {link is|links are} not in this file and {is|are} kept.", summary.absentLinks)) +
        counted(summary.overruledLinks,
                Tr::plural("%Ln {link is|links are} skipped, because you decided otherwise.", summary.overruledLinks)) +
        counted(summary.ignoredLinks, Tr::plural("%Ln {link is|links are} skipped, because {it is undecided or "
                                                 "links|they are undecided or link} an item to itself.",
                                                 summary.ignoredLinks));
    QStringList lines{items.join(u' '), ids.join(u' '), decisions.join(u' '), links.join(u' ')};
    if (summary.isComplete && (!summary.removedItems.empty() || summary.removedLinks > 0)) {
        lines << adviceFor(
            Tr::tr("The file is taken as a complete export. If it is an extract, untick \"Complete export\"."),
            Tr::tr("The file is taken as a complete export. If it is an extract, import it again with --partial."));
    } else if (!summary.isComplete && summary.absentItems + summary.absentLinks > 0) {
        lines << adviceFor(
            Tr::tr("The file is taken as partial. If it is the whole export, tick \"Complete export\"."),
            Tr::tr("The file is taken as partial. If it is the whole export, import it again with --complete."));
    }
    lines.removeAll(QString());
    return lines;
}

/// Whether the file is a bare list of pairs while the settings compare two sets. The choices are the document's.
bool listsSoughtLinks(const Parameters& choices, const QVariantMap& mapping, const QVariantMap& settings) {
    const auto typeColumn = std::ranges::find(choices, "type", &Parameter::key);
    const auto linkType = std::ranges::find(choices, keys::linkType, &Parameter::key);
    return settings.contains(keys::from) && typeColumn != choices.end() && linkType != choices.end() &&
           typeColumn->valueIn(mapping) == "(none)" && !mapping.contains(linkType->key) &&
           linkType->byDefault == requirements::LinkType().name();
}

/// Such a list holds the links between the two sets, and must merge no clusters. This gives them the sought type and
/// direction.
void takeAsSought(std::vector<requirements::LinkRecord>& links, const requirements::SharedItems& items,
                  const QVariantMap& settings) {
    const QueueScope scope(items, store::withChanges(settings, {{keys::onlyNew, {}}}));
    for (requirements::LinkRecord& record : links) {
        record.type = soughtType(settings);
        const auto [from, to] = std::pair(items->findLabel(record.from), items->findLabel(record.to));
        if (from && to && scope.isOneWay({.from = *from, .to = *to})) {
            const Ends ends = endsOf(*items, {.from = *from, .to = *to});
            if (linkFor(ends, settings, &scope).ends != ends) {
                std::swap(record.from, record.to);
            }
        }
    }
}

/// A sentence for each change of an id, those that are worth a look first.
QStringList linesOf(const Renumbering& renumbering) {
    QStringList lines;
    QStringList plain;
    for (const IdChange& move : renumbering.moves) {
        if (move.isUnseen) {
            continue;
        }
        if (move.isGuess) {
            lines << Tr::tr("%1 may have had the id %2, but another item fits as well.")
                         .arg(move.shownTo, move.shownFrom);
        } else if (move.isReworded) {
            lines << Tr::tr("%1 had the id %2, and was reworded.").arg(move.shownTo, move.shownFrom);
        } else {
            plain << Tr::tr("%1 had the id %2.").arg(move.shownTo, move.shownFrom);
        }
    }
    for (const IdChange& aside : renumbering.setAside) {
        lines << Tr::tr("The id %1 now belongs to another item. The earlier item keeps its decisions under the id %2.")
                     .arg(aside.from, aside.to);
    }
    return lines + plain;
}

/// A few reworded items can make a small file look like another specification with the same ids.
QStringList linesOnNamesake(const ProjectState& state, const Import& import) {
    const QString& namesake = import.namesake;
    const auto shared = std::ranges::count_if(import.contents.items, [&](const requirements::Item& item) {
        return state.items->find({namesake, item.key.id}) != nullptr;
    });
    if (shared == 0 || state.items->sources().contains(import.source)) {
        return {};
    }
    return {
        Tr::plural("Warning: The source \"%1\" has %Ln of these ids with other wording, so the file starts a new "
                   "source, and the project will have {that item|those items} twice. If the file is a newer export, "
                   "import it into \"%1\" instead.",
                   shared)
            .arg(namesake)};
}

QString layoutOf(const requirements::Document& document) {
    const QString columns = document.columns().join(u'\n');
    return QString::fromLatin1(QCryptographicHash::hash(columns.toUtf8(), QCryptographicHash::Sha1).toHex());
}

Edit rememberMapping(const requirements::Document& document, const QVariantMap& mapping) {
    // The same columns may hold another type of link or order of dates next time.
    const QVariantMap columns = withOnly(mapping, {keys::id, keys::name, keys::text, keys::created, keys::component});
    return store::changeSettings(mappingsSection,
                                 columns.isEmpty() ? QVariantMap() : QVariantMap{{layoutOf(document), columns}});
}

/// The links of the lists that are imported along with a file, which help to tell its items apart.
std::vector<requirements::LinkRecord> linksBeside(const ImportRequest& request, const QString& path,
                                                  const Progress& progress) {
    std::vector<requirements::LinkRecord> links;
    for (const QString& other : request.paths.mid(request.paths.indexOf(path) + 1)) {
        // A file that cannot be read is reported when its turn comes.
        attempt([&] {
            const requirements::Contents contents = requirements::readFiles({other}, request.reading, progress);
            links.insert(links.end(), contents.links.begin(),
                         contents.items.empty() ? contents.links.end() : contents.links.begin());
        });
    }
    return links;
}

OtherParts otherPartsOf(const Import& import, const ImportChoices& choices) {
    OtherParts others;
    for (const BatchPart& part : choices.parts) {
        if (part.path != choices.path && part.source == (import.contents.items.empty() ? QString() : import.source)) {
            others.ids.unite(part.contents.ids);
            std::ranges::copy(part.contents.links, std::back_inserter(others.links));
        }
    }
    return others;
}

bool holdsOnlyLinks(const ImportChoices& choices) {
    return settingOf(choices.document->mappingParameters({}), keys::holds, {}) == "links";
}

/// Returns the choices for each of several sheets, with the lists of links last. A source that is named stands for the
/// workbook, and so does the source of any of its sheets.
std::vector<ImportChoices> choicesOfSheets(const ImportChoices& choices) {
    const std::vector<requirements::Sheet> sheets = choices.document->sheets(choices.mapping);
    QString workbook = choices.source;
    if (std::ranges::count(sheets, workbook.section(u'/', -1), &requirements::Sheet::name) > 0 &&
        workbook.contains(u'/')) {
        workbook = workbook.section(u'/', 0, -2);
    }
    auto all = mapped<std::vector<ImportChoices>>(sheets, [&](const requirements::Sheet& sheet) {
        return ImportChoices{.document = sheet.document,
                             .path = choices.path,
                             .mapping = choices.mapping,
                             .source = workbook.isEmpty() ? QString() : sheet.sourceIn(workbook),
                             .follows = choices.follows,
                             .laterLinks = choices.laterLinks,
                             .sheet = sheet.name,
                             .isComplete = choices.isComplete,
                             .baselineName = choices.baselineName,
                             .batch = choices.batch};
    });
    std::ranges::stable_partition(all, std::not_fn(holdsOnlyLinks));
    return all;
}

/// Previews all the sheets' items together. A list of links can be compared with the project only once they are in it.
PreparedImport prepareSheets(const ProjectState& state, const ImportChoices& choices,
                             const std::vector<ImportChoices>& sheets, IdSettler settleIds, const Progress& progress) {
    const auto import = std::make_shared<Import>(
        Import{.source = choices.source.isEmpty() ? newSourceFor(state, choices.path) : choices.source,
               .fileName = QFileInfo(choices.path).fileName()});
    PreparedImport all{.import = import};
    std::vector<Edit> edits;
    for (const ImportChoices& sheet : sheets) {
        if (holdsOnlyLinks(sheet)) {
            const requirements::Contents list = sheet.document->contents(sheet.mapping, {}, progress);
            std::ranges::copy(list.links, std::back_inserter(import->contents.links));
            all.lines << Tr::plural("The sheet \"%1\" has %Ln {link|links}.", std::ssize(list.links)).arg(sheet.sheet)
                      << list.notes;
            edits.push_back({[sheet, settleIds](store::Draft& draft) {
                store::Steps steps(draft);
                steps.apply(prepareImport(draft.state, sheet, settleIds, draft.progress).edit);
                return steps.reversal();
            }});
            continue;
        }
        const PreparedImport one = prepareImport(state, sheet, settleIds, progress);
        for (const requirements::Item& item : one.import->contents.items) {
            import->contents.items.emplace_back(item).key.source = one.import->source;
        }
        all.summary.newItems += one.summary.newItems;
        all.summary.rollback = one.summary.rollback.isEmpty() ? all.summary.rollback : one.summary.rollback;
        all.summary.isUpdate |= one.summary.isUpdate;
        all.summary.isComplete |= one.summary.isUpdate && one.summary.isComplete;
        std::ranges::copy(one.summary.removedItems, std::back_inserter(all.summary.removedItems));
        all.summary.changes.insert(one.summary.changes);
        all.lines << Tr::tr("The sheet \"%1\" belongs to the source \"%2\". %3")
                         .arg(sheet.sheet, one.import->source, one.lines.join(u' '));
        edits.push_back(one.edit);
    }
    all.edit = store::inSequence(std::move(edits));
    return all;
}

} // namespace

PreparedImport prepareImport(const ProjectState& state, const ImportChoices& choices, IdSettler settleIds,
                             const Progress& progress) {
    if (const std::vector<ImportChoices> sheets = choicesOfSheets(choices); !sheets.empty()) {
        return prepareSheets(state, choices, sheets, settleIds, progress);
    }
    const requirements::Document& document = *choices.document;
    const auto import = std::make_shared<Import>(Import{.contents = document.contents(choices.mapping, {}, progress),
                                                        .source = choices.source,
                                                        .fileName = QFileInfo(choices.path).fileName(),
                                                        .isComplete = choices.isComplete,
                                                        .baselineName = choices.baselineName.simplified(),
                                                        .batch = choices.batch,
                                                        .namesake = namesakeOf(choices.path, choices.sheet)});
    // A pipe cannot be read again.
    if (QFileInfo(choices.path).isFile()) {
        import->checksum = Input::at({}, choices.path, progress).checksum;
    }
    std::vector<requirements::LinkRecord>& links = import->contents.links;
    const std::size_t ownLinks = links.size();
    links.insert(links.end(), choices.laterLinks.begin(), choices.laterLinks.end());
    PreparedImport prepared{.import = import,
                            .found = settleIds(state, *import, choices.follows, progress, choices.corrections)};
    links.resize(ownLinks);
    if (import->source.isEmpty()) {
        import->source = newSourceFor(state, choices.path, choices.sheet);
    }
    import->otherParts = otherPartsOf(*import, choices);
    if (const QVariantMap settings = state.settings.value(requirementsName);
        !state.items->live()->empty() &&
        listsSoughtLinks(document.mappingParameters(choices.mapping), choices.mapping, settings)) {
        prepared.soughtType = soughtType(settings);
        takeAsSought(links, state.items->live(), settings);
        takeAsSought(import->otherParts.links, state.items->live(), settings);
    }
    prepared.summary = summarize(state, *import, progress);
    prepared.lines = linesOf(prepared.summary) + import->contents.notes;
    prepared.lines += choices.source.isEmpty() ? linesOnNamesake(state, *import) : QStringList();
    prepared.edit = store::inSequence({rememberMapping(document, choices.mapping), importContents(import)});
    return prepared;
}

namespace {

void importAndTell(const ImportRequest& request, ImportChoices choices, IdSettler settleIds, Steps& steps) {
    const ProjectState& state = steps.draft.state;
    const Progress& progress = steps.draft.progress;
    const QString path = choices.sheet.isEmpty() ? choices.path : io::placeOfSheet(choices.path, choices.sheet);
    choices.mapping = store::withChanges(rememberedMapping(state, *choices.document), request.reading);
    PreparedImport prepared = prepareImport(state, choices, settleIds, progress);
    if (prepared.found.isCertain && !request.followsRenumbered) {
        choices.follows = true;
        prepared = prepareImport(state, choices, settleIds, progress);
    }
    const auto& [import, found] = std::tie(*prepared.import, prepared.found);
    if (import.contents.items.empty() && import.contents.links.empty()) {
        throw Error({path}, Tr::tr("The file has no items and no links."));
    }
    QStringList lines = prepared.lines;
    if (choices.follows == true || found.isEmpty()) {
        lines << linesOf(found);
    } else if (request.source.isEmpty() && found.isEvident && import.source != found.source) {
        throw Error({path},
                    Tr::tr("seems to contain the items of the source %1 under new ids. Give --follow-renumbered to "
                           "update that source, or --source with a new name to keep both.")
                        .arg(found.source));
    } else {
        lines << Tr::tr("%1, and %2. Decisions stay with their ids, because --follow-renumbered was not given.")
                     .arg(Tr::plural("%Ln {item seems|items seem} to have a new id",
                                     std::ranges::count(found.moves, false, &IdChange::isUnseen)),
                          Tr::plural("%Ln {id seems|ids seem} to be reused for another item",
                                     std::ssize(found.setAside)));
    }
    if (!import.contents.items.empty()) {
        lines.prepend(Tr::tr("The items belong to the source \"%1\".").arg(import.source));
    }
    if (!prepared.summary.rollback.isEmpty()) {
        lines.prepend(Tr::tr("Warning: %1").arg(prepared.summary.rollback));
    }
    for (const QString& line : request.say ? lines : QStringList()) {
        request.say({QStringLiteral("%1: %2").arg(path, line)});
    }
    steps.apply(prepared.edit);
}

} // namespace

void importItems(const ImportRequest& request, const QString& path, std::span<const BatchPart> parts,
                 IdSettler settleIds, Steps& steps) {
    const Progress& progress = steps.draft.progress;
    ImportChoices choices{.document = requirements::readDocument(path, request.reading, progress),
                          .path = path,
                          .source = request.source,
                          .follows = request.followsRenumbered,
                          .isComplete = request.isWholeSource,
                          .baselineName = request.baselineName,
                          .batch = request.batch,
                          .parts = parts};
    if (request.followsRenumbered) {
        choices.laterLinks = linksBeside(request, path, progress);
    }
    const std::vector<ImportChoices> sheets = choicesOfSheets(choices);
    for (const ImportChoices& each : sheets.empty() ? std::vector{choices} : sheets) {
        importAndTell(request, each, settleIds, steps);
    }
}

QString namesakeOf(const QString& path, const QString& sheet) {
    const QString file = QFileInfo(path).completeBaseName();
    return sheet.isEmpty() ? file : requirements::Sheet{.name = sheet}.sourceIn(file);
}

QString newSourceFor(const ProjectState& state, const QString& path, const QString& sheet) {
    return unusedSource(state.items->sources(), namesakeOf(path, sheet));
}

QVariantMap rememberedMapping(const ProjectState& state, const requirements::Document& document) {
    return state.settings.value(mappingsSection).value(layoutOf(document)).toMap();
}

SharedReview reviewOfOutsideItems(const ProjectState& state, std::vector<requirements::Item> items) {
    QStringList taken;
    for (auto first = items.begin(); first != items.end() && !state.items->rows().empty();) {
        const QString file = first->key.source;
        const std::span ofFile(
            first, std::find_if(first, items.end(), [&](const auto& item) { return item.key.source != file; }));
        QString source = sourceOf(*state.items, ofFile, file).value_or(QString());
        if (source.isEmpty() || taken.contains(source)) {
            source = unusedSource(state.items->sources() + taken, file);
        }
        taken << source;
        for (requirements::Item& item : ofFile) {
            item.key.source = source;
        }
        first += std::ssize(ofFile);
    }
    std::erase_if(items, std::mem_fn(&requirements::Item::isHeading));
    return Review::of(std::make_shared<const requirements::ItemSet>(std::move(items)), *state.history);
}

} // namespace lw::analyses
