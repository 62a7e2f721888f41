#include "core/analyses/privacy.h"
#include "core/analyses/registry/registry.h"
#include "core/base/passwords.h"
#include "core/handover/pack.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "core/io/zip/zip.h"
#include "core/store/database.h"
#include "core/store/project_copy.h"

namespace lw::handover {
namespace {

void clearSettings(const store::Draft& draft) {
    draft.database.run("DELETE FROM settings");
    const store::Settings shared = analyses::sharedSettings(draft.state.settings);
    for (const auto& [section, values] : shared.asKeyValueRange()) {
        store::storeSettings(draft.database, section, values);
    }
    draft.database.run("DELETE FROM runs");
    for (store::RunSummary run : *draft.state.runs) {
        run.settings = analyses::sharedSettings({{run.analysis, run.settings}}).value(run.analysis);
        store::storeRun(draft.database, run);
    }
}

void clearHistory(const store::Draft& draft, bool withSnomed) {
    const analyses::Redaction redaction(draft.state, withSnomed);
    store::Statement update =
        draft.database.prepare("UPDATE decisions SET detail = ?, note = ?, fingerprint = ? WHERE uuid = ?");
    for (const store::SharedDecision& entry : draft.state.history->entries()) {
        draft.progress.checkpoint();
        store::Judgement shared =
            analyses::policyOf(entry->subject.analysis).withoutPrivate(draft.state, redaction.of(*entry));
        shared.note = withoutPasswords(shared.note);
        shared.detail = QJsonObject::fromVariantMap(analyses::maskedValue(shared.detail.toVariantMap()).toMap());
        if (shared != entry->judgement) {
            update.run({store::toJsonText(shared.detail), shared.note, shared.fingerprint,
                        entry->uuid.toString(QUuid::WithoutBraces)});
        }
    }
}

/// An input that is left out keeps its absolute path, which serves where two people share a drive.
void nameInputs(const store::Draft& draft, const PackPlan& plan) {
    draft.database.run("DELETE FROM inputs");
    store::Statement insert = draft.database.prepare("INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, ?)");
    for (const PackEntry& entry : plan.entries) {
        if (const store::Input& input = entry.input; !entry.analysis.isEmpty()) {
            insert.run({entry.analysis, input.role, input.path, input.path, input.checksum});
        }
    }
}

void prepareForPack(const QString& path, const PackPlan& plan, const Progress& progress) {
    const auto clear = [&](store::Draft& draft) {
        clearHistory(draft, plan.withSnomed);
        for (const analyses::AnalysisType* type : analyses::registry()) {
            type->redact(draft);
        }
        clearSettings(draft);
        nameInputs(draft, plan);
        return store::Edit();
    };
    store::Project(path, store::Project::Access::Write, progress).perform({}, {clear}, progress);
    // What was overwritten would otherwise linger in the file's free pages.
    store::Database(path).run("VACUUM");
}

} // namespace

void writePack(const PackPlan& plan, const QString& path, const Progress& progress) {
    io::requireEnding(path, {"zip"});
    io::OutputSet outputs(plan.state.files());
    outputs.expect(path);
    const store::ProjectCopy copy(plan.state.path);
    prepareForPack(copy.path(), plan, progress);

    const QStringList contents =
        QStringList{Tr::tr("A Linkwright project with its inputs. Open this zip in Linkwright, or unpack it."), {}} +
        plan.lines(false);
    std::vector<io::NewZipMember> members{
        {packContentsName, [&](QIODevice& output) { output.write(contents.join(u'\n').toUtf8() + '\n'); }}};
    qint64 bytes = 0;
    for (const PackEntry& entry : plan.entries) {
        bytes += entry.bytes;
        for (const PackEntry::File& file : entry.files) {
            outputs.protect({file.path});
            const QString source = &entry == &plan.entries.front() ? copy.path() : file.path;
            members.push_back(
                {file.member, [source, &progress](QIODevice& output) { io::copyFile(source, output, progress); }});
        }
    }
    progress.begin(Tr::tr("Packing"), bytes);
    outputs.write([&] { io::writeZip(path, members, QDateTime::currentDateTime(), progress); });
}

} // namespace lw::handover
