#include "core/analyses/bridges/own_tables.h"

#include "core/analyses/rules/own_record.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::analyses {

OwnTables::OwnTables(RecordSource source, Progress progress)
    : m_data{.kind = rules::DataKind::Tables, .tables = tablesOf(source)}, m_progress(std::move(progress)) {}

void OwnTables::add(const QString& table, const Name& name, const Values& lasting, const Values& passing) {
    m_progress.checkpoint();
    if (std::ssize(m_data.records) == limits::tableRows) {
        throw Error(
            Tr::tr("The project's data has too many records. Rules can check at most %1.").arg(limits::tableRows));
    }
    OwnRecord record{{.number = std::ssize(m_data.records),
                      .id = QString(table + u':' + name.shown).toStdString(),
                      .group = table.toStdString()},
                     name.key,
                     name.digest};
    const auto put = [&](const Values& values) {
        for (const auto& [field, value] : values) {
            if (!value.isEmpty()) {
                record.fields.add(field.toStdString(), value.toStdString());
            }
        }
        return record.fields.size();
    };
    const std::size_t lastingCount = put(lasting);
    record.passingFields = quint8(put(passing) - lastingCount);
    // A copy, which has no spare room.
    m_data.records.push_back(std::make_shared<OwnRecord>(record));
}

LoadedData OwnTables::finish(std::function<Subject(const rules::Record&)> itemOf) {
    LoadedData loaded(std::move(m_data));
    loaded.itemOf = std::move(itemOf);
    return loaded;
}

QString yesOrNo(bool truth) {
    return truth ? QStringLiteral("yes") : QStringLiteral("no");
}

QString wordOf(Verdict verdict) {
    constexpr std::array words{"undecided", "accepted", "rejected"};
    return words.at(std::size_t(verdict));
}

QString fieldOf(const rules::Record& record, std::string_view name) {
    return rules::toQString(record.fields.find(name).value_or(""));
}

LoadedData ownDataOf(const OwnResults& results, RecordSource source, const QVariantMap& settings,
                     const Progress& progress) {
    if (source == RecordSource::Requirements && results.review) {
        return requirementRecords(results.review, results.state, progress);
    }
    if (source == RecordSource::Release && results.release) {
        return releaseRecords(*results.release, settings.value(keys::allConcepts).toBool(), progress);
    }
    if (source == RecordSource::Trace && results.labelling) {
        return traceRecords(*results.labelling, progress);
    }
    return OwnTables(source, progress).finish({});
}

bool isSame(const LoadedData& first, const LoadedData& second) {
    const auto isSameRow = [](const rules::RecordPointer& one, const rules::RecordPointer& other) {
        return one->id == other->id && one->fields == other->fields;
    };
    return first.origin == second.origin && first.data.notes == second.data.notes &&
           bool(first.itemOf) == bool(second.itemOf) &&
           std::ranges::equal(first.data.records, second.data.records, isSameRow);
}

} // namespace lw::analyses
