#include "app/cli/check_triage.h"

#include "core/analyses/rules/finding_tables.h"
#include "core/base/limits.h"
#include "core/engines/rules/data/table.h"

namespace lw::cli {
namespace {

/// The check must not outlive the program.
analyses::SharedCheck listableCheck(rules::Result result, const rules::Program& program, rules::Records sample,
                                    const Progress& progress) {
    rules::Data involved{.kind = program.specification().kind, .records = std::move(sample)};
    const auto check = std::make_shared<analyses::RuleCheck>(
        analyses::RuleCheck{.data = std::make_shared<const analyses::LoadedData>(std::move(involved)),
                            .program = {std::shared_ptr<void>(), &program},
                            .result = std::move(result)});
    check->name(nullptr, progress);
    return check;
}

rules::RecordPointer recordWithFields(const QStringList& names) {
    rules::Record record;
    for (const QString& name : names) {
        record.fields.add(name.toStdString(), {});
    }
    return std::make_shared<const rules::Record>(std::move(record));
}

/// Returns the fields that the condition names and that are not among the columns.
QStringList fieldsLackedBy(const lists::Condition& condition, const QList<lists::Column>& columns) {
    QStringList lacking;
    if (!condition.term.field.isEmpty() && lists::findField(columns, condition.term.field) < 0) {
        lacking << condition.term.field;
    }
    for (const lists::Condition& part : condition.parts) {
        lacking << fieldsLackedBy(part, columns);
    }
    return lacking;
}

QStringList fieldsUnseen(const QString& filter, const rules::Program& program, const FieldSample& sample) {
    const analyses::FindingRows none(analyses::listingOf(listableCheck({}, program, sample.records, Progress())),
                                     store::ProjectState::empty().history);
    return fieldsLackedBy(lists::parseFilter(filter), none.columns());
}

} // namespace

void FieldSample::take(const rules::Records& batch) {
    sought.seeIn(batch);
    for (const rules::RecordPointer& record : batch) {
        const std::size_t known = names.size();
        for (std::size_t field = 0; field < record->fields.size() && names.size() < limits::tableColumns; ++field) {
            names.insert(record->fields.name(field));
        }
        if (names.size() > known) {
            records.push_back(record);
        }
    }
}

void FieldSample::take(const rules::DataTable& table) {
    sought.seeIn(table);
    take({recordWithFields(table.fields())});
}

Parameters triageOptions() {
    return {outputOption(Tr::tr("Also write a table (csv, tsv or xlsx) with a row for each finding, and a column for "
                                "each field. With --group-by, it has a row for each group."),
                         "table-out"),
            {.key = "group-by",
             .help = Tr::tr("Count each rule's findings by the values of this field, and print the largest groups."),
             .byDefault = QStringList()}};
}

rules::Result filteredResult(rules::Result result, const rules::Program& program, const FieldSample& sample,
                             const Invocation& invocation) {
    if (invocation.where().isEmpty()) {
        return result;
    }
    return findingsWhere(invocation.where(),
                         listableCheck(std::move(result), program, sample.records, invocation.progress),
                         invocation.project().history, invocation.progress);
}

std::optional<io::TableView> triageTableOf(const rules::Result& result, const rules::Program& program,
                                           const FieldSample& sample, const Invocation& invocation) {
    const QStringList keys = invocation.settings.value("group-by").toStringList();
    if (keys.isEmpty() && !invocation.settings.contains("table-out")) {
        return std::nullopt;
    }
    const auto rows = std::make_shared<const analyses::FindingRows>(
        analyses::listingOf(listableCheck(result, program, sample.records, invocation.progress)),
        invocation.project().history);
    return keys.isEmpty() ? findingsTable(rows, allRows(*rows)) : groupsTable(*rows, keys, invocation.progress);
}

QStringList linesOnGroups(const std::optional<io::TableView>& table, const Invocation& invocation) {
    constexpr qsizetype mostLines = 10;
    QStringList lines;
    if (!table || !invocation.settings.contains("group-by")) {
        return lines;
    }
    const auto counts = int(table->columns.size()) - 2;
    for (qsizetype row = 0; row < std::min(table->rowCount, mostLines); ++row) {
        QStringList parts{table->cell(row, 0).toString()};
        for (int column = 1; column < counts; ++column) {
            const QString value = table->cell(row, column).toString();
            parts << (value.isEmpty() ? Tr::tr("no %1").arg(table->columns[column])
                                      : Tr::tr("%1 = %2").arg(table->columns[column], value));
        }
        parts << Tr::plural("%Ln {finding|findings}", table->cell(row, counts).toLongLong());
        if (const qint64 dismissed = table->cell(row, counts + 1).toLongLong(); dismissed > 0) {
            parts << Tr::plural("%Ln dismissed", dismissed);
        }
        lines << "  " + parts.join(" · ");
    }
    if (table->rowCount > mostLines) {
        lines << Tr::plural("There {is|are} %Ln more {group|groups}.", table->rowCount - mostLines);
    }
    return lines;
}

FeedFilter::FeedFilter(const Invocation& invocation, const rules::Program& program)
    : m_invocation(invocation), m_program(program), m_filter(invocation.filterText()), m_sample(invocation) {
    lists::parseFilter(m_filter);
}

void FeedFilter::see(const rules::Records& records) {
    if (!m_filter.isEmpty()) {
        m_sample.take(records);
    }
}

rules::Result FeedFilter::passing(const rules::Result& result) {
    if (m_filter.isEmpty() || rowsOf(result).empty()) {
        return result;
    }
    rules::Records sample = m_sample.records;
    sample.push_back(recordWithFields(fieldsUnseen(m_filter, m_program, m_sample)));
    // A signal cancels the invocation's progress, after which the last findings are still to be written.
    const Progress work(1);
    rules::Result kept = result;
    const Outcome outcome = attempt([&] {
        kept = findingsWhere(lists::Where(m_filter), listableCheck(result, m_program, sample, work),
                             m_invocation.project().history, work);
    });
    if (outcome.error && !std::exchange(m_hasComplained, true)) {
        m_invocation.note({Tr::tr("Some findings are kept because the filter could not be applied to them. %1")
                               .arg(outcome.error->message())});
    }
    return kept;
}

void FeedFilter::throwIfFieldIsUnknown() const {
    if (const QStringList unseen = fieldsUnseen(m_filter, m_program, m_sample);
        !unseen.isEmpty() && !m_sample.records.empty()) {
        throw Error(
            Tr::tr("The filter names the field \"%1\", which no record of the feed has had.").arg(unseen.first()));
    }
}

} // namespace lw::cli
