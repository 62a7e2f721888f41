#include "core/handover/merge.h"

#include "core/analyses/registry/registry.h"
#include "core/handover/pack_input.h"
#include "core/store/database.h"

#include <QDir>
#include <QJsonArray>

namespace lw::handover {
namespace {

void mergeEverything(Merging& merging) {
    mergeHistories(merging);
    mergeSettings(merging);
    for (const analyses::AnalysisType* type : analyses::registry()) {
        type->merge(merging);
    }
    mergeInputs(merging);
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
        state = store::Project(copy.emplace(original).path(), store::Project::Access::Read, progress).state();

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

store::Input asItIsNow(const store::Input& input, const Progress& progress) {
    return QFileInfo(input.path).isReadable() ? store::Input::at(input.role, input.path, progress) : input;
}

MergePreview previewMerge(const store::ProjectState& mine, const OtherCopy& theirs, const Progress& progress) {
    const store::Database myFile(mine.path);
    Merging merging{
        .mine = mine, .myFile = myFile, .theirs = theirs.state, .theirPath = theirs.path, .progress = progress};
    mergeEverything(merging);
    MergePreview& preview = merging.preview;
    std::ranges::stable_sort(preview.disagreements, {}, &Disagreement::kind);
    if (preview.changesNothing) {
        preview.lines << Tr::tr("The other copy has nothing new for this project.");
    } else if (mine.uuid != theirs.state.uuid && !analyses::holdsNothing(mine)) {
        preview.lines.prepend(Tr::tr("The other project did not begin as a copy of this one. Items count as the same "
                                     "if they have the same source and id."));
    }
    if (merging.keptEarlier > 0) {
        preview.lines << Tr::plural(
            "%Ln {difference is|differences are} not listed, because you kept your version in an earlier merge.",
            merging.keptEarlier);
    }
    return std::move(preview);
}

store::Edit mergeCopy(SharedCopy theirs, MergeChoices choices, std::function<void(const QString&)> warn,
                      MergeReasons reasons) {
    return {[theirs = std::move(theirs), choices = std::move(choices), warn = std::move(warn),
             reasons = std::move(reasons)](store::Draft& draft) {
        const store::ProjectState before = draft.state;
        Merging merging{.mine = before,
                        .myFile = draft.database,
                        .theirs = theirs->state,
                        .theirPath = theirs->path,
                        .choices = choices,
                        .reasons = reasons,
                        .progress = draft.progress};
        mergeEverything(merging);
        for (const Disagreement& each : merging.preview.disagreements) {
            if (!choices.contains(each.id)) {
                throw Error(
                    Tr::tr("Nothing was merged, because this disagreement is not settled: %1").arg(each.subject));
            }
        }
        merging.edits.push_back(store::changeSettings(analyses::mergesSection, merging.kept));
        store::Edit reversal = inSequence(std::move(merging.edits)).apply(draft);
        for (const analyses::AnalysisType* type : analyses::registry()) {
            if (const QString sentence = warn ? type->contradictionsIn(draft.state) : QString(); !sentence.isEmpty()) {
                warn(sentence);
            }
        }
        return reversal;
    }};
}

} // namespace lw::handover
