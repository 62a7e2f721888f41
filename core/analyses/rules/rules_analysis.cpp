#include "core/analyses/rules/rules_analysis.h"

#include "core/analyses/rules/finding_tables.h"
#include "core/base/passwords.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/options.h"
#include "core/io/output/output_file.h"

namespace lw::analyses {
namespace {

QList<Export> rulesExports(const JudgedFindings* judged) {
    const auto passing = [judged](const Where& where, const Progress& progress) {
        return findingsWhere(where, judged->check, judged->verdicts.history(), progress);
    };
    Export details = listExport("inconsistencies", Tr::tr("Findings with Their Records"), {});
    details.write = [judged, passing](const QString& path, const Where& where, const Progress& progress) {
        const rules::Result result = passing(where, progress);
        io::writeTable(path, judged->verdicts.detailsOf(result), progress);
    };
    Export flat = listExport("findings-by-field", Tr::tr("Findings by Field"), {});
    flat.write = [judged](const QString& path, const Where& where, const Progress& progress) {
        const auto rows = std::make_shared<const FindingRows>(listingOf(judged->check), judged->verdicts.history());
        io::writeTable(path, findingsTable(rows, where.select(*rows, progress)), progress);
    };
    const auto writeResult = [judged, passing](const QString& path, const Where& where, const Progress& progress) {
        const rules::Result result = judged->verdicts.withoutDismissed(passing(where, progress));
        io::writeFile(path, [&](QIODevice& output) {
            rules::ResultWriter(judged->check->data->data.kind).write(result, output);
        });
    };
    QList<Export> all{details,
                      {.name = "result",
                       .label = Tr::tr("Result in INFUSE's Format"),
                       .types = {{Tr::tr("Text"), "txt"}},
                       .write = writeResult,
                       .takesFilter = true},
                      flat};
    for (Export& each : all) {
        each = each.onlyIf(judged != nullptr);
        each.gaps = judged ? judged->check->gaps() : QStringList();
    }
    return all;
}

/// A side whose text is still the one that every project starts with has not touched it. Returns whether the other
/// side's text comes unopposed.
bool mergeRuleText(Merging& merging, RecordSource source) {
    const RuleText start(ProjectState::empty(), source);
    const RuleText own(merging.mine, source);
    const RuleText other(merging.theirs, source);
    const auto plain = [](const RuleText& side) { return withoutPasswords(side.text()).remove(u'\r').trimmed(); };
    // A text that is stored and empty may have been deleted.
    const auto isUntouched = [&](const RuleText& side) {
        return plain(side) == plain(start) && (source != RecordSource::Files || side.values().isEmpty());
    };
    if (plain(other) == plain(own) || isUntouched(other)) {
        return false;
    }
    const bool isUnopposed = isUntouched(own);
    if (isUnopposed || merging.settle({.kind = Disagreement::Kind::Rules,
                                       .subject = Tr::tr("%1 (%2)").arg(nameOfRuleText(), labelOf(source)),
                                       .mine = own.text(),
                                       .theirs = other.text()},
                                      {keyOf(source), own.text(), other.text()}) != Keep::Mine) {
        merging.edits.push_back(changeRuleText(source, [theirs = other.text()](RuleText& it) { it.setText(theirs); }));
    }
    return isUnopposed;
}

class RulesAnalysisType : public RulesType {
public:
    explicit RulesAnalysisType(OwnData ownData) : m_ownData(ownData) {}

    QString name() const override { return rulesName; }
    const DecisionPolicy& decisions() const override { return findingPolicy(); }
    bool recognises(const QString& path) const override { return isRulesFile(path); }
    Parameters parameters(const QVariantMap& /*settings*/) const override {
        return sourceOptions() + rules::checkingOptions() + rules::dataOptions();
    }
    bool holdsWork(const ProjectState& state) const override {
        return state.inputs.contains(name()) || hasRuleTexts(state) || !sourcesWithRules(state, m_ownData).isEmpty();
    }

    Outline outline() const override {
        return {.title = Tr::tr("Rules"),
                .roles = {{dataRole, Tr::tr("Data"), ruleDataSuffixes(), true},
                          {predicateClassRole, Tr::tr("Java predicates"), "class", false, true},
                          {matcherClassRole, Tr::tr("Java matchers"), "class", false, true}},
                .exports = rulesExports(nullptr),
                .shareableKeys = {keys::source, keys::allConcepts, keys::approach, keys::maxFindings, keys::datatype,
                                  keys::time, keys::dateOrder, keys::decimal, keys::separator, keys::encoding,
                                  keys::sheet, keys::header},
                .readingKeys = keysOf(rules::dataOptions()),
                .viewKeys = {keys::source},
                .countLabels = {{"records", Tr::tr("Records")},
                                {"rules", Tr::tr("Rules")},
                                {"inconsistencies", Tr::tr("Findings")}}};
    }

    RulesRequest resolve(const ProjectState& state, const Overrides& overrides) const override {
        const Setup given = setupIn(state, overrides);
        const RecordSource source = sourceIn(given.settings);
        RulesSetup setup =
            rulesSetupOf(RuleText(state, source), given.inputs, withOnly(given.settings, keysOf(parameters({}))));
        setup.mayRunJava = overrides.mayRunCode;
        const auto load = [state, setup, own = m_ownData](const Progress& progress) {
            const bool ofFiles = setup.source == RecordSource::Files;
            if (ofFiles ? setup.dataFiles.isEmpty() : !own.exists(state, setup.source)) {
                throw Error({state.path}, lackOf(setup.source));
            }
            return ofFiles ? loadData(setup, progress) : own.load(state, setup.source, setup.settings, progress);
        };
        return {.setup = setup,
                .inputs = source == RecordSource::Files ? given.inputs : QList<Input>(),
                .history = state.history,
                .loadRecords = load};
    }

    std::shared_ptr<const JudgedFindings> run(const RulesRequest& request, const JudgedFindings* /*earlier*/,
                                              const Progress& progress) const override {
        if (request.setup.sources.rules.text.trimmed().isEmpty()) {
            throw Error(Tr::tr("A check needs both rules and data."));
        }
        if (request.setup.sources.usesJava() && !request.setup.mayRunJava) {
            throw Error(Tr::tr("The rules use Java classes, which were not allowed to run. Allow them for this report "
                               "or export (on the command line, with --run-java)."));
        }
        RuleCheck draft{.setup = request.setup, .data = request.loadRecords(progress)};
        draft.program = programOf(draft.setup, draft.data->data);
        return std::make_shared<const JudgedFindings>(runRules(std::move(draft), nullptr, nullptr, progress)->now,
                                                      request.history);
    }

    QList<ReportedRun> reportedRuns(const ProjectState& state) const override {
        const QList<RecordSource> sources = sourcesWithRules(state, m_ownData);
        QList<ReportedRun> runs = mapped(sources, [&](RecordSource source) {
            return ReportedRun{sources == QList{RecordSource::Files} ? QString()
                                                                     : Tr::tr("Records: %1").arg(labelOf(source)),
                               {{.settings = {{keys::source, keyOf(source)}}}}};
        });
        return runs.isEmpty() ? RulesType::reportedRuns(state) : runs;
    }

    QList<Block> describeContents(const ProjectState& state) const override {
        QList<Block> blocks;
        const QList<RecordSource> checked = sourcesWithRules(state, m_ownData);
        for (const RecordSource source : allRecordSources) {
            const QString text = RuleText(state, source).text().trimmed();
            if (!text.isEmpty() && (source == RecordSource::Files || checked.contains(source))) {
                const QString name = source == RecordSource::Files
                                         ? nameOfRuleText()
                                         : Tr::tr("%1 (%2)").arg(nameOfRuleText(), labelOf(source));
                blocks.append({.kind = Block::Kind::Code, .title = Tr::tr("Text: %1").arg(name), .text = text});
            }
        }
        return blocks;
    }

    Settings sharedSettings(const Settings& settings) const override {
        Settings shared = RulesType::sharedSettings(settings);
        // The last valid text is not shared, since it may hold what has been deleted since.
        for (const RecordSource source : allRecordSources) {
            if (const QString section = RuleText(QVariantMap(), source).section(); settings.contains(section)) {
                shared.insert(section, sharedTexts(settings[section]));
            }
        }
        return shared;
    }

    void merge(Merging& merging) const override {
        qsizetype texts = 0;
        for (const RecordSource source : allRecordSources) {
            texts += mergeRuleText(merging, source) ? 1 : 0;
        }
        merging.count(Tr::plural("%Ln {text|texts} of rules {was|were} written only in the other copy.", texts), texts);
    }

protected:
    void takeFiles(const ImportRequest& request, Steps& steps) const override { importRulesFiles(request, steps); }

private:
    OwnData m_ownData;
};

} // namespace

std::vector<RuleOutcome> JudgedFindings::outcomes() const {
    return outcomesOf(*check->program, check->result, check->setup.source,
                      [this](std::size_t at) { return standingOf(check->findings[at]) == Standing::Rejected; });
}

Answer JudgedFindings::answer() const {
    const qint64 dismissed = counts().rejected;
    Answer answer = answerOf(check->result, outcomes(), std::ssize(check->findings) - dismissed, check->setup.source);
    if (dismissed > 0) {
        answer.limits << Tr::plural("%Ln dismissed {finding does|findings do} not count.", dismissed);
    }
    if (check->isOfFeed) {
        answer.limits << Tr::tr("While the feed runs, only its latest findings are listed and counted.");
    }
    answer.limits << check->data->data.notes;
    return answer;
}

ReviewCounts JudgedFindings::counts() const {
    ReviewCounts counts;
    for (const NamedFinding& finding : check->findings) {
        counts.add(standingOf(finding));
    }
    return counts;
}

QList<Export> JudgedFindings::exports() const {
    return rulesExports(this);
}

std::unique_ptr<const RulesType> makeRulesAnalysis(OwnData ownData) {
    return std::make_unique<RulesAnalysisType>(ownData);
}

QList<RecordSource> sourcesWithRules(const ProjectState& state, const OwnData& ownData) {
    return filtered<QList<RecordSource>>(allRecordSources, [&](RecordSource source) {
        const RuleText text(state, source);
        const bool wasChosen =
            source == sourceIn(state.settings.value(rulesName)) || !state.settings.value(text.section()).isEmpty();
        return wasChosen && !text.text().trimmed().isEmpty() && ownData.exists(state, source);
    });
}

} // namespace lw::analyses
