#include "core/analyses/requirements/baselines/baseline_exports.h"

#include "core/analyses/requirements/baselines/change_rows.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/engines/requirements/formats/output/reqif_update.h"
#include "core/io/tables/dates.h"

#include <QFileInfo>

namespace lw::analyses {
namespace {

Export exportOfChanges(const ProjectState& state) {
    const QString name = state.settings.value(requirementsName).value(keys::since).toString();
    const std::optional<QString> byDefault = baselineBeforeLastUpdate(*state.items);
    const auto table = [=](const Where& where, const Progress& progress) {
        const auto rows = std::make_shared<const BaselineChangeRows>(state, baselineToCompare(state));
        return lists::withOnly({mapped(rows->columns(), &lists::Column::key), rows->count(),
                                [rows](qsizetype row, int column) { return rows->exportedCell(row, column); }},
                               where.select(*rows, progress));
    };
    return listExport("baseline-changes", Tr::tr("Changes in the Last Update"), table)
        .onlyIf(byDefault || !name.isEmpty());
}

/// Finds the objects of a ReqIF file that a project's items stand for.
class ObjectFinder {
public:
    explicit ObjectFinder(const requirements::Contents& contents) : m_objects(contents.items) {}

    /// An id that did not come from ReqIF may be any number, so then the wording must agree too.
    std::optional<QString> idOf(const requirements::Item& item) const {
        const auto index = m_objects.findLabel(identifierOf(item));
        if (!index) {
            return std::nullopt;
        }
        const requirements::Item& object = m_objects[*index];
        const bool isSame =
            (cameFromReqIf(item) && object.key.id == identifierOf(item)) ||
            (item.text.isEmpty() ? item.name == object.name : item.text.simplified() == object.text.simplified());
        return isSame ? std::optional(object.key.id) : std::nullopt;
    }

    static bool cameFromReqIf(const requirements::Item& item) {
        return !item.field(requirements::ownFields::objectType).isEmpty();
    }
    static QString identifierOf(const requirements::Item& item) {
        const QString original = item.field(requirements::ownFields::identifier);
        return original.isEmpty() ? item.key.id : original;
    }

private:
    requirements::ItemSet m_objects;
};

/// Collects the accepted links that a ReqIF file lacks.
class NewRelations {
public:
    NewRelations(const ItemStore& store, const requirements::Contents& file) : m_store(store), m_finder(file) {
        for (const requirements::LinkRecord& link : file.links) {
            m_known.insert(identityOf(link));
            m_inFile.insert(link.from, link);
            // The queue records every link between two levels as "refines", whatever the file calls it.
            if (const std::optional<bool> upward = leadsUpward(link.type)) {
                m_known.insert(identityOf(
                    {*upward ? link.from : link.to, *upward ? link.to : link.from, requirements::LinkType::refines()}));
            }
        }
    }

    bool knowsAnyItem() const {
        return std::ranges::any_of(m_store.rows(),
                                   [this](const StoredItem& row) { return m_finder.idOf(row.item).has_value(); });
    }

    void add(const LinkDecision& decision, const Link& link) {
        const StoredItem* from = m_store.find(link.ends.from);
        const StoredItem* to = m_store.find(link.ends.to);
        if (!from || !to || from->deleted || to->deleted || from->item.isRemoved() || to->item.isRemoved()) {
            return;
        }
        const std::optional<QString> source = m_finder.idOf(from->asImported.value_or(from->item));
        const std::optional<QString> target = m_finder.idOf(to->asImported.value_or(to->item));
        if (!source || (!target && !ObjectFinder::cameFromReqIf(to->item))) {
            ++m_outside;
            return;
        }
        const requirements::LinkRecord record{.from = *source,
                                              .to = target.value_or(ObjectFinder::identifierOf(to->item)),
                                              .type = link.type,
                                              .decidedAt = decision.decided->time};
        if (m_known.contains(identityOf(record))) {
            return;
        }
        if (decision.isSuspect) {
            ++m_suspect;
            return;
        }
        m_known.insert(identityOf(record));
        m_leaving += target ? 0 : 1;
        links.push_back(record);
    }

    /// Notes the file's relations between the pair that no longer stand because of the verdict, or its clearing.
    void addWithdrawn(const LinkDecision& decision) {
        const StoredItem* first = m_store.find(decision.ends.from);
        const StoredItem* second = m_store.find(decision.ends.to);
        if (!first || !second || decision.verdict() == Verdict::Accepted ||
            decision.entry->judgement.fingerprint.isEmpty()) {
            return;
        }
        const bool deniesTrace = std::ranges::any_of(decision.detail.links, isTraceType, &Link::type);
        for (const auto& [from, to] : {std::pair(first, second), {second, first}}) {
            const QString target =
                m_finder.idOf(to->asImported.value_or(to->item)).value_or(ObjectFinder::identifierOf(to->item));
            const auto source = m_finder.idOf(from->asImported.value_or(from->item));
            for (const requirements::LinkRecord& link :
                 source ? m_inFile.values(*source) : QList<requirements::LinkRecord>()) {
                const bool stands = std::ranges::count(decision.detail.others, link.type, &Link::type) > 0 &&
                                    (!deniesTrace || !isTraceType(link.type));
                if (link.to == target && !stands) {
                    m_withdrawn << Link{{from->item.key, to->item.key}, link.type}.sentence(m_store.live().get());
                }
            }
        }
    }

    QStringList notes() const {
        QStringList notes{Tr::plural("%Ln {relation is|relations are} added to the original.", std::ssize(links))};
        if (m_leaving > 0) {
            notes << Tr::plural("%Ln of them {leads|lead} to an object of another ReqIF file.", m_leaving);
        }
        if (m_outside > 0) {
            notes << Tr::plural("%Ln accepted {link is|links are} left out, because the original lacks an end.",
                                m_outside);
        }
        if (!m_withdrawn.isEmpty()) {
            notes << Tr::plural("The file still has %Ln {link|links} that you rejected or cleared. Remove {it|them} in "
                                "the tool that it came from: %1.",
                                m_withdrawn.size())
                         .arg(m_withdrawn.join("; "));
        }
        return notes;
    }

    QStringList gaps() const {
        const QString sentence =
            Tr::plural("%Ln suspect {link is|links are} left out until you decide again.", m_suspect);
        return m_suspect > 0 ? QStringList{sentence} : QStringList();
    }

    std::vector<requirements::LinkRecord> links;

private:
    static QString identityOf(const requirements::LinkRecord& link) {
        return store::ListedLink{{.id = link.from}, {.id = link.to}, link.type}.identity();
    }

    const ItemStore& m_store;
    ObjectFinder m_finder;
    QSet<QString> m_known;
    /// These are the file's relations by their first ends.
    QMultiHash<QString, requirements::LinkRecord> m_inFile;
    QStringList m_withdrawn;
    qint64 m_leaving = 0;
    qint64 m_suspect = 0;
    qint64 m_outside = 0;
};

Export updateOfReqIf(const ProjectState& state, const SharedReview& review) {
    Export update{.name = "reqif-update",
                  .label = Tr::tr("New Links into the Original ReqIF"),
                  .types = {{Tr::tr("ReqIF"), "reqif"}, {Tr::tr("ReqIF archive"), "reqifz"}, {Tr::tr("XML"), "xml"}},
                  .write = [](const QString&, const Where&, const Progress&) {
                      throw Error(Tr::tr("Name the ReqIF file to add the links to with --into ORIGINAL."));
                  }};
    update.into = [bare = update, state, review](const QString& path, const Progress& progress) {
        const auto original = std::make_shared<const requirements::ReqIfOriginal>(path, progress);
        NewRelations relations(*state.items, original->contents());
        if (!relations.knowsAnyItem()) {
            throw Error({path},
                        Tr::tr("has none of the project's items. Choose the file that they were imported from."));
        }
        for (const auto& decision : review->decisions()) {
            relations.addWithdrawn(*decision);
            for (const Link& link : decision->standingLinks()) {
                relations.add(*decision, link);
            }
        }
        Export bound = bare;
        bound.notes = relations.notes();
        for (const QString& type : original->typesLackedFor(relations.links)) {
            bound.notes << Tr::tr("The original has no type of relation called \"%1\", so that type is added. Your "
                                  "tool may ask what to map it to.")
                               .arg(type);
        }
        bound.gaps = relations.gaps();
        bound.write = [original, links = relations.links](const QString& out, const Where&, const Progress& writing) {
            original->writeWith(links, out, writing);
        };
        return bound;
    };
    return update;
}

} // namespace

Parameter sinceParameter() {
    return {.key = keys::since,
            .label = Tr::tr("Since"),
            .help =
                Tr::tr("The baseline since which changes are listed, by its name, file name or number (0 is the time "
                       "before the first). By default, each source and list of links shows its own last update."),
            .byDefault = QString()};
}

io::TableView baselineTable(const store::SharedBaselines& baselines) {
    const auto cell = [baselines](qsizetype row, int column) {
        const store::Baseline& each = baselines->all()[row];
        return std::array<QVariant, 10>{qint64(row + 1),           each.name,    each.file,      each.source,
                                        io::dateTimeOf(each.time), each.author,  each.itemCount, each.linkCount,
                                        each.isComplete,           each.checksum}
            .at(column);
    };
    return {{"number", "name", "file", "source", "imported_at", "author", "items", "links", "complete", "checksum"},
            std::ssize(baselines->all()),
            cell};
}

QList<Export> baselineExports(const ProjectState& state, const SharedReview& review) {
    const store::SharedBaselines baselines = state.items->sharedBaselines();
    return {
        exportOfChanges(state),
        tableExport("baselines", Tr::tr("Baselines"), [baselines](const Progress&) { return baselineTable(baselines); })
            .onlyIf(!baselines->all().empty()),
        updateOfReqIf(state, review).onlyIf(review && !state.items->rows().empty())};
}

} // namespace lw::analyses
