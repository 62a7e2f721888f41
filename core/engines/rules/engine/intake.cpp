#include "core/engines/rules/engine/intake.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/evaluator.h"

#include <mutex>
#include <numeric>

namespace lw::rules {

namespace {

/// No table stands for all records, but not for the rows of a table beside a stream.
bool isOfTable(const Record& record, const std::string& table, const Program& program) {
    return table == record.group || (table.empty() && program.specification().kind != DataKind::Stream);
}

} // namespace

struct Intake::Scratch {
    Evaluator evaluator;
    std::vector<FieldResult> fields;
};

Selection Selection::everything(const Program& program) {
    Selection all{std::vector<int>(program.rules().size()), std::vector<int>(program.patterns().size())};
    std::iota(all.rules.begin(), all.rules.end(), 0);
    std::iota(all.patterns.begin(), all.patterns.end(), 0);
    return all;
}

int patternOfChange(const Record& change, const Program& program) {
    const int pattern = program.findPattern(toQString(change.group));
    if (pattern == none) {
        throw Error({change.file, change.line}, Tr::tr("There is no pattern called %1.").arg(toQString(change.group)));
    }
    return pattern;
}

Intake::Intake(const Program& program, const Selection& selection)
    : m_program(program), m_isSelected(program.patterns().size()), m_matched(program.patterns().size()) {
    std::map<std::pair<std::size_t, QString>, std::size_t> gateOf;
    for (const int index : selection.patterns) {
        const PatternPlan& plan = program.patterns()[std::size_t(index)];
        const QString table = program.specification().takesRows(*plan.pattern) ? plan.pattern->table : QString();
        const auto [gate, isNew] = gateOf.try_emplace({plan.matcher->serial, table}, m_gates.size());
        if (isNew) {
            m_gates.push_back({plan.matcher, table.toStdString()});
        }
        m_gates[gate->second].patterns.push_back(index);
        m_isSelected[std::size_t(index)] = true;
    }
    for (const FieldUse& field : program.fields()) {
        m_fields.push_back({field.name, toQString(field.table)});
    }
}

std::vector<Arrival> Intake::take(std::span<const RecordPointer> records, const Progress& progress) {
    std::vector<Arrival> arrivals(records.size());
    std::mutex counting;
    // Matchers in Java have never had to be safe for threads.
    const std::size_t grain = m_program.specification().matchers.foreign ? records.size() + 1 : 256;
    parallelFor(records.size(), grain, progress, [&](const Chunk& chunk) {
        Scratch scratch{Evaluator(m_program.expressionCount()), std::vector<FieldResult>(m_fields.size())};
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            arrivals[at] = arrivalOf(records[at], scratch);
        }
        const std::scoped_lock lock(counting);
        for (std::size_t field = 0; field < m_fields.size(); ++field) {
            m_fields[field].records += scratch.fields[field].records;
            m_fields[field].missing += scratch.fields[field].missing;
            m_fields[field].notNumbers += scratch.fields[field].notNumbers;
        }
    });
    for (const Arrival& arrival : arrivals) {
        if (arrival.record->edit != Record::Edit::Delete) {
            ++m_recordCount;
            std::ranges::for_each(arrival.patterns, [&](int pattern) { ++m_matched[std::size_t(pattern)]; });
        }
    }
    return arrivals;
}

Arrival Intake::arrivalOf(const RecordPointer& record, Scratch& scratch) const {
    const Specification& specification = m_program.specification();
    Context context{.record = record};
    if (specification.matchers.foreign && specification.kind != DataKind::Changes) {
        context.foreign = specification.matchers.foreign->handleOf(*record);
    }
    scratch.evaluator.forget();
    scratch.evaluator.bind(0, &context);

    Arrival arrival{.record = record.get()};
    match(arrival, scratch);
    if (record->edit == Record::Edit::Delete) {
        return arrival;
    }
    countFields(*record, scratch);
    if (!arrival.patterns.isEmpty()) {
        fillColumns(context, arrival, scratch);
        if (specification.predicates.foreign && !context.foreign) {
            context.foreign = specification.predicates.foreign->handleOf(*record);
        }
        arrival.context = std::make_shared<Context>(std::move(context));
    }
    return arrival;
}

void Intake::match(Arrival& arrival, Scratch& scratch) const {
    if (m_program.specification().kind == DataKind::Changes) {
        if (const int pattern = patternOfChange(*arrival.record, m_program); m_isSelected[std::size_t(pattern)]) {
            arrival.patterns.push_back(pattern);
        }
        return;
    }
    for (const Gate& gate : m_gates) {
        if (isOfTable(*arrival.record, gate.table, m_program) && scratch.evaluator.value(*gate.matcher).truth()) {
            arrival.patterns.append(gate.patterns.data(), qsizetype(gate.patterns.size()));
        }
    }
    std::ranges::sort(arrival.patterns);
}

void Intake::countFields(const Record& record, Scratch& scratch) const {
    for (std::size_t field = 0; field < m_fields.size(); ++field) {
        const FieldUse& use = m_program.fields()[field];
        if (!isOfTable(record, use.table, m_program)) {
            continue;
        }
        ++scratch.fields[field].records;
        if (scratch.evaluator.value(*use.text).isMissing()) {
            ++scratch.fields[field].missing;
        } else if (use.number && qIsNaN(scratch.evaluator.value(*use.number).number())) {
            ++scratch.fields[field].notNumbers;
        }
    }
}

void Intake::fillColumns(Context& context, const Arrival& arrival, Scratch& scratch) const {
    context.columns.resize(qsizetype(m_program.columns().size()));
    for (const int pattern : arrival.patterns) {
        for (const int column : m_program.patterns()[std::size_t(pattern)].columns) {
            const Expression& expression = *m_program.columns()[std::size_t(column)];
            Value& slot = context.columns[column];
            const Value value = scratch.evaluator.value(expression);
            if (expression.type != textType || context.record->fields.holds(value.text())) {
                slot = value;
            } else if (slot.isMissing() && !value.isMissing()) {
                slot = context.arena.keep(std::string(value.text()));
            }
        }
    }
}

} // namespace lw::rules
