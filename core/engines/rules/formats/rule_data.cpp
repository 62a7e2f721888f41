#include "core/engines/rules/formats/rule_data.h"

#include "core/base/mapped.h"
#include "core/base/setting_keys.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/run_reader.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/language/rule_text.h"

namespace lw::rules {

QStringList DataNeeds::readingKey() const {
    QStringList key{QString::number(int(hasPatternRules) + 2 * int(hasDataRules))};
    for (const auto& [name, time] : times) {
        key << name << time;
    }
    return key;
}

QVariantMap DataNeeds::settingsForRecords(QVariantMap settings) const {
    for (const auto& [name, time] : times) {
        if (time != times.begin()->second) {
            throw Error(
                Tr::tr("Patterns take the records of all streams together, so these need the same time field."));
        }
        settings.insert(keys::time, time);
    }
    return settings;
}

DataNeeds needsOf(const Sources& sources) {
    if (!isRuleText(sources.rules.text)) {
        return {};
    }
    const Specification specification = specificationOf(sources, {}, [](const QString&, bool) { return nullptr; });
    DataNeeds needs{.hasPatternRules = false};
    Expressions expressions;
    std::vector<RulePlan> plans;
    for (const Rule& rule : specification.rules) {
        if (rule.isOverData) {
            plans.push_back(planOverData(rule, specification, expressions));
        }
    }
    needs.hasPatternRules = plans.size() < specification.rules.size() || !specification.patterns.empty();
    needs.hasDataRules = !plans.empty() || !needs.hasPatternRules;
    needs.fields = fieldsWantedBy(plans);
    for (const Stream& stream : specification.streams) {
        needs.times[stream.name] = stream.timeFields.join(u',');
    }
    return needs;
}

std::vector<DataSource> dataSourcesFor(const DataNeeds& needs, const QStringList& arguments,
                                       const QVariantMap& settings) {
    const auto given = mapped<std::vector<DataSource>>(arguments, dataSourceOf);
    QStringList lacking;
    for (const auto& [name, fields] : needs.fields) {
        lacking += std::ranges::count(given, name, &DataSource::name) == 0 ? QStringList{name} : QStringList();
    }
    const auto nameFor = [&](const DataSource& source) {
        const auto wanted = std::ranges::find_if(lacking, [&](const QString& name) {
            return name.compare(withoutDateStamp(source.name), Qt::CaseInsensitive) == 0;
        });
        if (needs.fields.contains(source.name) || needs.times.contains(source.name)) {
            return source.name;
        }
        // Rules that are yet to be written should suit the next delivery too.
        const QString stem = withoutDateStamp(source.name);
        const auto hasStem = [&](const DataSource& each) { return withoutDateStamp(each.name) == stem; };
        return wanted != lacking.end() ? *wanted : std::ranges::count_if(given, hasStem) == 1 ? stem : source.name;
    };
    std::vector<DataSource> sources;
    for (std::size_t at = 0; at < given.size(); ++at) {
        const QString name =
            arguments[qsizetype(at)] == u"-" && lacking.size() == 1 ? lacking.first() : nameFor(given[at]);
        if (const auto known = std::ranges::find(sources, name, &DataSource::name); known != sources.end()) {
            known->files << given[at].files;
            continue;
        }
        sources.push_back({name, given[at].files, needs.times.contains(name) ? needs.times.at(name) : QString(),
                           needs.fields.contains(name) ? needs.fields.at(name) : QStringList(), settings});
    }
    return sources;
}

Data readDataFor(const DataNeeds& needs, const QStringList& arguments, const QVariantMap& settings,
                 const Progress& progress) {
    Data data{.kind = needs.times.empty() ? DataKind::Tables : DataKind::Stream};
    if (needs.hasPatternRules) {
        data = readData(arguments, needs.settingsForRecords(settings), progress);
    }
    const std::vector<DataSource> sources =
        needs.hasDataRules ? dataSourcesFor(needs, arguments, settings) : std::vector<DataSource>();
    for (const DataSource& source : sources) {
        if (needs.hasPatternRules && source.files.contains("-")) {
            throw Error(Tr::tr("Standard input can be read only once, so it cannot serve both rules over patterns and "
                               "rules over data. Save it as a file."));
        }
        data.sets.push_back(readTable(source, progress));
        data.notes << data.sets.back()->notes();
        if (!needs.hasPatternRules && source.time.isEmpty()) {
            data.tables << source.name;
        }
    }
    data.notes.removeDuplicates();
    return data;
}

Result checkSources(const Program& program, const std::vector<DataSource>& sources, const Options& options,
                    const Progress& progress, const std::function<void(const DataTable&)>& see, QStringList& notes) {
    const auto isStream = [](const DataSource& source) { return !source.time.isEmpty(); };
    const auto slides = [](const RulePlan& plan) { return plan.sets->pace != SetPlan::Pace::AtEnd; };
    const bool readsRuns =
        std::ranges::count_if(sources, isStream) == 1 && std::ranges::all_of(program.rules(), slides);
    std::vector<SharedTable> tables;
    const auto keep = [&](SharedTable table) {
        see(*table);
        notes << table->notes();
        tables.push_back(std::move(table));
    };
    for (const DataSource& source : sources) {
        if (!readsRuns || !isStream(source)) {
            keep(readTable(source, progress));
        }
    }
    std::optional<Check> check;
    const auto begin = [&] {
        check.emplace(program, Selection::everything(program), options, progress);
        std::ranges::for_each(tables, [&](const SharedTable& table) { check->take(table); });
    };
    begin();
    if (readsRuns) {
        RunReader reader(*std::ranges::find_if(sources, isStream), progress.quiet());
        constexpr qint64 steps = 1000;
        progress.begin(Tr::tr("Checking"), steps);
        qint64 done = -1;
        while (const SharedTable run = reader.next()) {
            see(*run);
            check->take(run);
            const auto now = qint64(reader.fractionRead() * steps);
            progress.advance(now - std::max<qint64>(std::exchange(done, now), 0));
        }
        if (reader.needsWhole() || done < 0) {
            check.reset();
            keep(reader.whole());
            begin();
        } else {
            notes << reader.notes();
        }
    }
    check->finish();
    return check->result();
}

RecordPointer recordOnLine(const DataTable& table, qint64 line) {
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (table.locationOf(row).line == line) {
            return table.record(row);
        }
    }
    throw Error(Tr::tr("There is no record on line \"%1\".").arg(line));
}

} // namespace lw::rules
