#include "core/analyses/rules/finding_rows.h"

#include "core/analyses/rules/own_record.h"
#include "core/base/tr.h"

namespace lw::analyses {
namespace {

enum class FindingColumn : quint8 { Verdict, Edit, Rule, Began, Lasted, Records, Remark, Line, File, Muted, Note };
constexpr int ownFindingColumns = int(FindingColumn::Note) + 1;

std::optional<double> secondsOf(const rules::Finding& finding) {
    if (finding.momentary || finding.began.inDrain || !finding.ended || !finding.began.time) {
        return std::nullopt;
    }
    return double(*finding.ended->time - *finding.began.time) / 1000;
}

/// The words for how long a finding lasted, where that is no number of seconds.
struct DurationWords {
    QString momentary = Tr::tr("only a moment");
    QString late = Tr::tr("after the last record");
    QString lasting = Tr::tr("to the end");
    QString toLine = Tr::tr("to line %1");

    QString of(const rules::Finding& finding) const {
        if (finding.momentary || finding.began.inDrain) {
            return finding.momentary ? momentary : late;
        }
        return finding.ended ? toLine.arg(finding.ended->line) : lasting;
    }
};

/// A record's first field mostly names it. The project's own records go by their titles instead.
FieldNames fieldsForColumns(const FindingListing& listing) {
    constexpr std::size_t most = 7;
    const rules::Program& program = *listing.run->now->program;
    const QStringList& known = listing.run->now->data->fields;
    FieldNames shown;
    std::vector<std::string_view> others;
    const rules::RuleResult* last = nullptr;
    for (const auto& [named, change] : listing.entries) {
        if (std::exchange(last, named->rule) == named->rule || named->finding->records.empty() ||
            program.findRule(last->id) == rules::none) {
            continue;
        }
        const FieldNames read = fieldsOfRule(program, last->id);
        for (const auto& [variable, record] : named->finding->records) {
            if (asOwn(*record)) {
                return {};
            }
            for (std::size_t at = 0; at < record->fields.size(); ++at) {
                others.push_back(record->fields.name(at));
                if (at == 0 || read.contains(others.back())) {
                    shown.emplace(others.back());
                }
            }
        }
        if (shown.size() > most) {
            return {};
        }
    }
    for (auto other = others.begin(); other != others.end() && shown.size() < most; ++other) {
        shown.emplace(*other);
    }
    std::erase_if(shown, [&](const std::string& name) { return !known.contains(rules::toQString(name)); });
    return shown;
}

} // namespace

SharedFindingListing finishListing(FindingListing listing) {
    listing.shownFields = fieldsForColumns(listing);
    listing.hasRemarks = std::ranges::any_of(listing.entries, [](const FindingListing::Entry& each) {
        return each.named->finding->groupSize > 0 || !each.named->finding->unreadable.isEmpty();
    });
    return std::make_shared<const FindingListing>(std::move(listing));
}

SharedFindingListing listingOf(const SharedCheck& check) {
    return finishListing({.run = std::make_shared<const RulesRun>(RulesRun{.now = check}),
                          .entries = mapped<std::vector<FindingListing::Entry>>(
                              check->findings, [](const NamedFinding& each) { return FindingListing::Entry{&each}; }),
                          .labels = RecordLabels(*check->program)});
}

FindingRows::FindingRows(SharedFindingListing listing, const SharedHistory& history)
    : m_listing(std::move(listing)), m_verdicts(*m_listing->run->now->program, history) {}

QString FindingRows::fieldOf(int column) const {
    return m_listing->run->now->data->fields.value(column - ownFindingColumns);
}

QList<lists::Column> FindingRows::columns() const {
    using enum lists::Column::Kind;
    const RulesRun& run = *m_listing->run;
    const bool isTimeless = run.now->data->data.kind == rules::DataKind::Tables;
    const FieldNames& shown = m_listing->shownFields;
    // Only a rule over patterns has findings that end.
    const bool haveDurations = !isTimeless && !std::ranges::all_of(run.now->program->rules(), &rules::Rule::isOverData,
                                                                   &rules::RulePlan::rule);
    const auto choiceOfRule = [](const rules::RulePlan& plan) {
        return Parameter::Choice{plan.rule->id, plan.rule->id};
    };
    QList<lists::Column> all{
        lists::verdictColumn(),
        {"edit",
         Tr::tr("Last edit"),
         Short,
         Tr::tr("Whether your last edit of the rules added or removed the finding."),
         run.added.isEmpty() && run.removed.empty(),
         {{"added", Tr::tr("added")}, {"removed", Tr::tr("removed")}}},
        {.key = "rule", .title = Tr::tr("Rule"), .choices = mapped(run.now->program->rules(), choiceOfRule)},
        {"began", Tr::tr("Began"), Short, Tr::tr("When the rule began to fail, by the records' own times in UTC."),
         isTimeless || (!haveDurations && !shown.empty())},
        {"lasted",
         Tr::tr("Lasted"),
         Short,
         Tr::tr("How long the records stayed in the rule's windows together."),
         !haveDurations,
         {{"momentary", DurationWords().momentary}}},
        {"records", Tr::tr("Records"), Long, {}, !shown.empty()},
        {"remark", Tr::tr("Remark"), Long, Tr::tr("The keys of a group, or the value that could not be read."),
         shown.empty() || !m_listing->hasRemarks},
        {"line", Tr::tr("Line"), Short, Tr::tr("The lines of the records in their files."), shown.empty()},
        {"file", Tr::tr("File"), Short, {}, true},
        {"muted", Tr::tr("Muted"), Short, Tr::tr("The muted cause that dismisses the finding."), true},
        lists::noteColumn()};
    for (const auto& [key, mark] : {std::pair("accepted", Mark::Accepted),
                                    {"confirmed", Mark::Accepted},
                                    {"rejected", Mark::Rejected},
                                    {"dismissed", Mark::Rejected}}) {
        all.first().choices.append({key, nameOf(mark)});
    }
    const auto fieldColumn = [&](const QString& name) {
        return lists::Column{.key = name, .title = name, .isOptional = !shown.contains(name.toStdString())};
    };
    lists::appendFields(all, mapped(run.now->data->fields, fieldColumn), "record");
    return all;
}

QVariant FindingRows::cell(qsizetype row, int column) const {
    const NamedFinding& each = *entry(row).named;
    if (column >= ownFindingColumns) {
        const QString values = joinedValues(row, column);
        return values.isEmpty() || showsAllValuesOf(*each.finding, fieldOf(column)) ? values : values + "; …";
    }
    switch (FindingColumn(column)) {
    case FindingColumn::Verdict:
        return findingVerdictLabel(mute(row) ? Verdict::Rejected : m_verdicts.judgementOn(each.subject).verdict);
    case FindingColumn::Edit:
        return entry(row).change ? std::array{Tr::tr("added"), Tr::tr("removed")}.at(std::size_t(*entry(row).change))
                                 : QString();
    case FindingColumn::Rule:
        return each.finding->violated ? each.rule->id : Tr::tr("%1 (satisfied)").arg(each.rule->id);
    case FindingColumn::Began:
        // The pane gives the milliseconds.
        return each.finding->began.time ? textOf(each.finding->began).chopped(4) : textOf(each.finding->began);
    case FindingColumn::Lasted:
        if (const auto seconds = secondsOf(*each.finding)) {
            return Tr::tr("%1 s").arg(QLocale().toString(*seconds, 'f', 1));
        }
        return DurationWords().of(*each.finding);
    case FindingColumn::Records:
        return m_listing->labels.of(each);
    case FindingColumn::Remark:
        return remarkOn(*each.finding);
    case FindingColumn::Muted:
        return mute(row) ? causeLabel(mute(row)->entry->judgement.detail) : QString();
    case FindingColumn::Note:
        return remark(row).note;
    default:
        return joinedValues(row, column);
    }
}

Mark FindingRows::mark(qsizetype row) const {
    const auto& [named, change] = entry(row);
    return change == FindingChange::Removed ? Mark::None : markOf(m_verdicts.standingOf(*named, named->subject));
}

Remark FindingRows::remark(qsizetype row) const {
    const QString note = m_verdicts.noteOn(entry(row).named->subject);
    const Mute* muted = mute(row);
    return {.tag = muted ? Tr::tr("muted") : QString(), .note = muted && note.isEmpty() ? muted->reason() : note};
}

QString FindingRows::nameOf(Mark mark) const {
    if (mark != Mark::Accepted && mark != Mark::Rejected) {
        return markLabel(mark);
    }
    return findingVerdictLabel(mark == Mark::Accepted ? Verdict::Accepted : Verdict::Rejected);
}

/// A walk through the rows mostly waits for memory, since each record lies three pointers away. So each call also asks
/// for one of those steps for some rows ahead.
const std::vector<rules::Finding::Bound>& FindingRows::recordsOf(qsizetype row) const {
    constexpr qsizetype stride = 6;
    constexpr std::size_t cacheLine = 64;
    if (row + 3 * stride < count()) {
        __builtin_prefetch(finding(row + 3 * stride).records.data());
        for (const rules::Finding::Bound& bound : finding(row + 2 * stride).records) {
            __builtin_prefetch(&bound.record->fields);
            __builtin_prefetch(reinterpret_cast<const char*>(&bound.record->fields) + cacheLine);
        }
        for (const rules::Finding::Bound& bound : finding(row + stride).records) {
            if (bound.record->fields.size() > 0) {
                __builtin_prefetch(bound.record->fields.name(0).data());
            }
        }
    }
    return finding(row).records;
}

Rows::Reader FindingRows::fieldReader(std::string name) const {
    return [this, name = std::move(name)](qsizetype row, const Visit& visit) {
        for (const rules::Finding::Bound& bound : recordsOf(row)) {
            if (const auto value = bound.record->fields.find(name); value && !value->empty()) {
                visit(*value);
            }
        }
    };
}

Rows::Reader FindingRows::durationReader() const {
    return [this, words = DurationWords()](qsizetype row, const Visit& visit) {
        if (const auto seconds = secondsOf(finding(row))) {
            visit(*seconds);
        } else {
            visit(QStringView(words.of(finding(row))));
        }
    };
}

Rows::Reader FindingRows::reader(int column) const {
    if (column >= ownFindingColumns) {
        return fieldReader(m_listing->run->now->data->fields.at(column - ownFindingColumns).toStdString());
    }
    switch (FindingColumn(column)) {
    case FindingColumn::Rule:
        return [this](qsizetype row, const Visit& visit) { visit(&entry(row).named->rule->id); };
    case FindingColumn::Began:
        return [this](qsizetype row, const Visit& visit) {
            if (const rules::Instant& began = finding(row).began; began.time || began.line > 0) {
                visit(began.time ? lists::Value(lists::Moment{*began.time}) : double(began.line));
            }
        };
    case FindingColumn::Lasted:
        return durationReader();
    case FindingColumn::Line:
    case FindingColumn::File:
        return [this, isLine = column == int(FindingColumn::Line)](qsizetype row, const Visit& visit) {
            for (const auto& [variable, record] : recordsOf(row)) {
                if (record->line > 0) {
                    visit(isLine ? lists::Value(double(record->line))
                                 : QStringView(record->file).sliced(record->file.lastIndexOf(u'/') + 1));
                }
            }
        };
    default:
        return Rows::reader(column);
    }
}

Rows::Reader FindingRows::wordReader() const {
    return [this](qsizetype row, const Visit& visit) {
        visit(&entry(row).named->rule->id);
        if (finding(row).began.time) {
            visit(lists::Moment{*finding(row).began.time});
        }
        for (const auto& [variable, record] : recordsOf(row)) {
            visit(double(record->line));
            for (std::size_t field = 0; field < record->fields.size(); ++field) {
                visit(record->fields.value(field));
            }
        }
        visit(QStringView(m_verdicts.noteOn(entry(row).named->subject)));
    };
}

QString FindingRows::noteOnParts() const {
    const auto hasSeveral = [](const auto& rule) {
        return !rule->findings.empty() && rule->findings.front().records.size() > 1;
    };
    return std::ranges::any_of(m_listing->run->now->result.rules, hasSeveral)
               ? Tr::tr("A finding passes a term if any of its records does, so two terms may be met by different "
                        "records.")
               : QString();
}

rules::Result findingsWhere(const Where& where, const SharedCheck& check, const SharedHistory& history,
                            const Progress& progress) {
    rules::Result result = check->result;
    if (where.isEmpty()) {
        return result;
    }
    const lists::RowOrder passing = where.select(FindingRows(listingOf(check), history), progress);
    for (auto next = passing.begin(); auto& rule : result.rules) {
        auto narrowed = std::make_shared<rules::RuleResult>(*rule);
        narrowed->findings.clear();
        for (; next != passing.end() && check->findings[*next].rule == rule.get(); ++next) {
            narrowed->findings.push_back(*check->findings[*next].finding);
        }
        rule = std::move(narrowed);
    }
    return result;
}

} // namespace lw::analyses
