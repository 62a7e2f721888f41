#include "core/analyses/requirements/review.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/handover/merging.h"
#include "core/handover/pack_input.h"
#include "core/io/draft_folder.h"
#include "core/store/database.h"
#include "core/store/project_copy.h"
#include "core/store/setting_edits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QSet>

namespace lw::handover {
namespace {

void mergeEverything(Merging& merging, const store::Database& database) {
    mergeHistories(merging);
    mergeItems(merging);
    mergeSetups(merging);
    mergeIssuedIds(merging, issuedIdsIn(database));
}

} // namespace

OtherCopy::OtherCopy(const QString& file, const Progress& progress) : path(QFileInfo(file).absoluteFilePath()) {
    const io::DraftFolder folder;
    QString original = file;
    if (file.endsWith(u".zip", Qt::CaseInsensitive)) {
        const PackArchive pack(file);
        pack.unpack(folder.filePath("pack"), {pack.project()}, progress);
        original = folder.filePath("pack/" + pack.project());
    }
    try {
        const store::ProjectCopy copy(original);
        state = store::Project(copy.path(), store::Project::Access::Read, progress).state();
        issuedIds = issuedIdsIn(store::Database(copy.path()));
        if (original != file) {
            // A project that was opened where it was unpacked has also recorded where that was.
            const store::Database packed(original);
            store::Statement row = packed.prepare("SELECT analysis, relative_path FROM inputs ORDER BY position");
            QHash<QString, qsizetype> places;
            for (row.run(); row.next();) {
                QString& input = state.inputs[row.text(0)][places[row.text(0)]++].path;
                input = QDir::cleanPath(row.text(1)).startsWith(u"inputs/") ? QDir::cleanPath(row.text(1)) : input;
            }
        } else {
            for (QList<store::Input>& inputs : state.inputs) {
                std::ranges::transform(inputs, inputs.begin(),
                                       [&](const store::Input& input) { return asItIsNow(input, progress); });
            }
        }
    } catch (const Error& error) {
        throw Error({file}, error.cause());
    }
}

QString labelOf(Disagreement::Kind kind) {
    const std::array labels{Tr::tr("Decision"), Tr::tr("Item"),   Tr::tr("Setting"),
                            Tr::tr("Rules"),    Tr::tr("Inputs"), Tr::tr("Issued id")};
    return labels.at(std::size_t(kind));
}

std::pair<QString, QString> excerptsOf(const Disagreement& disagreement) {
    constexpr qsizetype lead = 40;
    constexpr qsizetype longest = 240;
    // A decision reads as a whole. Of the rest, only the lines that the other side lacks tell anything.
    const auto oneLine = [&](const QString& text, const QString& other) {
        const QStringList others =
            disagreement.kind == Disagreement::Kind::Decision ? QStringList() : other.split(u'\n');
        const QSet<QString> shared(others.begin(), others.end());
        QStringList lines = text.split(u'\n');
        lines.removeIf([&](const QString& line) { return shared.contains(line) || line.trimmed().isEmpty(); });
        return (lines.isEmpty() ? text : lines.join(" · ")).simplified();
    };
    const QString mine = oneLine(disagreement.mine, disagreement.theirs);
    const QString theirs = oneLine(disagreement.theirs, disagreement.mine);
    const qsizetype common = std::ranges::mismatch(mine, theirs).in1 - mine.begin();
    const qsizetype start = common > 2 * lead ? mine.lastIndexOf(u' ', common - lead) + 1 : 0;
    const auto excerpt = [start](const QString& text) {
        return (start > 0 ? QStringLiteral("…") : QString()) + text.mid(start, longest) +
               (text.size() > start + longest ? QStringLiteral("…") : QString());
    };
    return {excerpt(mine), excerpt(theirs)};
}

Keep Merging::settle(Disagreement disagreement, const QStringList& identity) {
    constexpr int idBytes = 6;
    const QString both =
        QString::number(int(disagreement.kind)) + store::toJsonText(QJsonArray::fromStringList(identity));
    disagreement.id =
        QString::fromLatin1(QCryptographicHash::hash(both.toUtf8(), QCryptographicHash::Sha256).left(idBytes).toHex());
    if (mine.settings.value(mergesSection).contains(disagreement.id)) {
        ++keptEarlier;
        return Keep::Mine;
    }
    const Keep keep = choices.value(disagreement.id, Keep::Mine);
    // The history itself remembers how a decision was settled.
    if (keep == Keep::Mine && disagreement.kind != Disagreement::Kind::Decision) {
        kept.insert(disagreement.id, true);
    }
    preview.changesNothing = false;
    preview.disagreements.push_back(std::move(disagreement));
    return keep;
}

store::Input asItIsNow(const store::Input& input, const Progress& progress) {
    return QFileInfo(input.path).isReadable() ? store::Input::at(input.role, input.path, progress) : input;
}

QString contradictionsIn(const analyses::Review& review) {
    const qsizetype count = std::ranges::count_if(review.decisions(), [&](const auto& decision) {
        const auto& pair = decision->pair;
        return pair && pair->verdict == Verdict::Rejected &&
               review.clusters().clusterOf(pair->first) == review.clusters().clusterOf(pair->second) &&
               std::ranges::any_of(decision->detail.links,
                                   [](const analyses::Link& link) { return link.type.mergesClusters(); });
    });
    return count == 0
               ? QString()
               : Tr::tr("Rejected pairs that lie in one cluster all the same, through other links: %1.").arg(count);
}

void Merging::count(const QString& line, qsizetype number) {
    if (number > 0) {
        preview.changesNothing = false;
        preview.lines << line.arg(number);
    }
}

MergePreview previewMerge(const store::ProjectState& mine, const OtherCopy& theirs, const Progress& progress) {
    Merging merging{.mine = mine, .theirs = theirs, .progress = progress};
    mergeEverything(merging, store::Database(mine.path));
    MergePreview& preview = merging.preview;
    if (preview.changesNothing) {
        preview.lines << Tr::tr("It has nothing new for this project.");
    } else if (mine.uuid != theirs.state.uuid && !mine.holdsNothing()) {
        preview.lines.prepend(Tr::tr("It did not begin as a copy of this project. Items are the same where their "
                                     "sources and ids are."));
    }
    if (merging.keptEarlier > 0) {
        preview.lines
            << Tr::tr("Differences in which you kept your side in an earlier merge: %1.").arg(merging.keptEarlier);
    }
    return std::move(preview);
}

store::Edit mergeCopy(SharedCopy theirs, MergeChoices choices) {
    return {[theirs = std::move(theirs), choices = std::move(choices)](store::Draft& draft) {
        const store::ProjectState before = draft.state;
        Merging merging{.mine = before, .theirs = *theirs, .choices = choices, .progress = draft.progress};
        mergeEverything(merging, draft.database);
        for (const Disagreement& each : merging.preview.disagreements) {
            if (!choices.contains(each.id)) {
                throw Error(Tr::tr("Nothing was merged, as this disagreement is not settled: %1").arg(each.subject));
            }
        }
        merging.edits.push_back(store::changeSettings(mergesSection, merging.kept));
        return store::inSequence(std::move(merging.edits)).apply(draft);
    }};
}

} // namespace lw::handover
