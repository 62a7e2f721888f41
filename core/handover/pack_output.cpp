#include "core/analyses/requirements/link_decision.h"
#include "core/analyses/requirements/withheld_words.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/base/error.h"
#include "core/base/passwords.h"
#include "core/base/tr.h"
#include "core/handover/pack.h"
#include "core/handover/privacy.h"
#include "core/io/output_file.h"
#include "core/io/steady_file.h"
#include "core/io/zip.h"
#include "core/store/database.h"
#include "core/store/item_store.h"
#include "core/store/project_copy.h"

#include <QFileInfo>

namespace lw::handover {
namespace {

void clearSettings(const store::Draft& draft) {
    draft.database.run("DELETE FROM settings");
    const store::Settings shared = sharedSettings(draft.state.settings);
    for (const auto& [section, values] : shared.asKeyValueRange()) {
        store::storeSettings(draft.database, section, values);
    }
    draft.database.run("DELETE FROM runs");
    for (store::RunSummary run : *draft.state.runs) {
        run.settings = maskedValue(run.settings).toMap();
        store::storeRun(draft.database, run);
    }
}

/// Masking an item is no reason to look at its pairs again.
QString fingerprintAfterMasking(const store::ItemStore& items, const store::Decision& entry) {
    const QString& judged = entry.judgement.fingerprint;
    if (entry.subject.analysis != analyses::requirementsAnalysis) {
        return judged;
    }
    const analyses::Ends ends = analyses::endsOf(entry.subject);
    const store::StoredItem* from = items.find(ends.from);
    const store::StoredItem* to = items.find(ends.to);
    if (!from || !to || judged != analyses::fingerprintOf(ends, &from->item, &to->item)) {
        return judged;
    }
    const std::array masked{maskedItem(from->item), maskedItem(to->item)};
    return analyses::fingerprintOf(ends, &masked.front(), &masked.back());
}

void clearHistory(const store::Draft& draft, bool withSnomed) {
    const bool licensed = hasLicensedInputs(draft.state, analyses::rulesAnalysis);
    store::Statement update =
        draft.database.prepare("UPDATE decisions SET detail = ?, note = ?, fingerprint = ? WHERE uuid = ?");
    for (const store::SharedDecision& entry : draft.state.history->entries()) {
        draft.progress.checkpoint();
        store::Judgement shared = withSnomed ? entry->judgement : withoutTerms(*entry, licensed);
        shared.note = withoutPasswords(shared.note);
        shared.fingerprint = fingerprintAfterMasking(*draft.state.items, *entry);
        shared.detail = withoutDiscardedTitles(shared.detail, *draft.state.items);
        shared.detail = QJsonObject::fromVariantMap(maskedValue(shared.detail.toVariantMap()).toMap());
        if (shared != entry->judgement) {
            update.run({store::toJsonText(shared.detail), shared.note, shared.fingerprint,
                        entry->uuid.toString(QUuid::WithoutBraces)});
        }
    }
}

void clearItems(store::Draft& draft) {
    std::vector<store::StoredItem> rows = draft.state.items->rows();
    for (store::StoredItem& row : rows) {
        row = analyses::withoutDiscardedWords(std::move(row));
        row.item = maskedItem(row.item);
        if (row.asImported) {
            row.asImported = maskedItem(*row.asImported);
        }
    }
    store::putItems(std::move(rows)).apply(draft);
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
        clearItems(draft);
        // After the items, since masking one keeps its judged wording among the settings.
        clearSettings(draft);
        nameInputs(draft, plan);
        return store::Edit();
    };
    store::Project(path, store::Project::Access::Write, progress).perform({}, {clear}, progress);
    // What was overwritten would otherwise linger in the file's free pages.
    store::Database(path).run("VACUUM");
}

void streamFile(const QString& path, QIODevice& output, const Progress& progress) {
    io::SteadyFile input(path);
    const bool opened = input.open(QIODevice::ReadOnly);
    while (opened && !input.atEnd() && input.error() == QFile::NoError) {
        const QByteArray block = input.read(limits::mebibyte);
        output.write(block);
        progress.advance(block.size());
    }
    if (input.error() != QFile::NoError) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(input.errorString()));
    }
}

} // namespace

void checkPackName(const QString& path) {
    if (QFileInfo(path).suffix().compare(u"zip", Qt::CaseInsensitive) != 0) {
        throw Error({path}, Tr::tr("was not written. Let its name end in .%1.").arg("zip"));
    }
}

void writePack(const PackPlan& plan, const QString& path, const Progress& progress) {
    checkPackName(path);
    for (const QList<store::Input>& inputs : plan.state.inputs) {
        for (const store::Input& input : inputs) {
            io::refuseToOverwrite(path, {input.path});
        }
    }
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
            io::refuseToOverwrite(path, {file.path});
            const QString source = &entry == &plan.entries.front() ? copy.path() : file.path;
            members.push_back(
                {file.member, [source, &progress](QIODevice& output) { streamFile(source, output, progress); }});
        }
    }
    progress.begin(Tr::tr("Packing"), bytes);
    io::writeZip(path, members, QDateTime::currentDateTime(), progress);
}

} // namespace lw::handover
