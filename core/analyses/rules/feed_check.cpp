#include "core/analyses/rules/feed_check.h"

#include <list>

namespace lw::analyses {
namespace {

void keepLatestFindings(rules::Result& result) {
    std::vector<qint64> lines;
    for (const auto& [rule, finding] : rowsOf(result)) {
        lines.push_back(finding->began.line);
    }
    if (lines.size() <= FeedCheck::mostFindings) {
        return;
    }
    const auto last = lines.begin() + FeedCheck::mostFindings - 1;
    std::ranges::nth_element(lines, last, std::greater());
    // One line may cause any number, so those of the earliest line that is kept share what room is left.
    auto room = std::count(lines.begin(), last + 1, *last);
    for (auto& rule : result.rules) {
        auto kept = std::make_shared<rules::RuleResult>(*rule);
        std::erase_if(kept->findings, [&](const rules::Finding& finding) {
            return finding.began.line < *last || (finding.began.line == *last && room-- <= 0);
        });
        // A rule whose findings have all given way to those of others has still failed.
        kept->falseWithoutLinks |=
            kept->findings.empty() && std::ranges::any_of(rule->findings, &rules::Finding::violated);
        rule = std::move(kept);
    }
}

class LocalFeedCheck : public FeedCheck {
public:
    explicit LocalFeedCheck(Progress progress) : m_progress(std::move(progress)) {}

    void change(const RuleCheck& draft, const Past& past) override {
        const rules::Program& program = *draft.program;
        if (!m_editions.empty() && (draft.setup.settings != m_settings || tablesBesideFeed(draft) != m_tables ||
                                    program.specification().kind != m_editions.back().program->specification().kind)) {
            m_editions.clear();
        }
        m_settings = draft.setup.settings;
        m_tables = tablesBesideFeed(draft);
        const rules::Selection selection = retireAllBut(program);

        Edition& edition = m_editions.emplace_back(Edition{.program = draft.program});
        edition.check =
            std::make_unique<rules::FedCheck>(program, selection, rules::optionsFrom(m_settings), m_tables, m_progress);
        for (const rules::RecordPointer& record : past.older) {
            edition.warmUp.insert(record->line);
        }
        edition.take({.records = past.older});
        edition.take({.records = past.latest, .silenceAfter = past.silence});
    }

    void take(const rules::Delivery& delivery) override {
        for (Edition& edition : m_editions) {
            edition.take(delivery);
        }
    }

    rules::Result result() override {
        rules::Result result;
        QHash<std::size_t, std::shared_ptr<const rules::RuleResult>> bySignature;
        for (Edition& edition : m_editions) {
            result = edition.check->result();
            for (const auto& rule : result.rules) {
                auto kept = std::make_shared<rules::RuleResult>(*rule);
                // The older records come without their fellows, so what ended among them may never have been.
                std::erase_if(kept->findings, [&](const rules::Finding& finding) {
                    return finding.ended && edition.warmUp.contains(finding.ended->line);
                });
                bySignature.insert(rule->signature, std::move(kept));
            }
        }
        result.rules.clear();
        for (const rules::RulePlan& plan : m_editions.back().program->rules()) {
            result.rules.push_back(bySignature.value(plan.signature));
        }
        keepLatestFindings(result);
        return result;
    }

private:
    /// The rules that one edit brought, and that no later one has changed. The last also counts for the patterns.
    struct Edition {
        std::shared_ptr<const rules::Program> program;
        std::unique_ptr<rules::FedCheck> check;
        /// The lines of the older records that it began with.
        QSet<qint64> warmUp;

        void take(const rules::Delivery& delivery) const {
            const rules::Records suiting = recordsSuiting(*program, delivery.records);
            // In runs, as only what is held at once counts towards a rule's limit.
            for (auto begin = suiting.begin(); begin != suiting.end();) {
                const auto end = begin + std::min<std::ptrdiff_t>(rules::Feed::mostAtOnce, suiting.end() - begin);
                check->deliver(
                    {begin == suiting.begin() ? delivery.silenceBefore : 0, {begin, end}, 0, delivery.fields});
                check->forget(mostFindings);
                begin = end;
            }
            check->deliver({.silenceAfter = delivery.silenceAfter});
        }
    };

    /// Ends the rules that the program does not have, and gives what of it is not running yet.
    rules::Selection retireAllBut(const rules::Program& program) {
        const auto wanted = mapped<QSet<std::size_t>>(program.rules(), &rules::RulePlan::signature);
        QSet<std::size_t> running;
        for (const Edition& edition : m_editions) {
            edition.check->keepRules([&](const rules::RulePlan& plan) {
                running.insert(plan.signature);
                return wanted.contains(plan.signature);
            });
        }
        m_editions.remove_if([](const Edition& edition) { return !edition.check->hasRules(); });
        rules::Selection left = rules::Selection::everything(program);
        std::erase_if(left.rules,
                      [&](int rule) { return running.contains(program.rules()[std::size_t(rule)].signature); });
        return left;
    }

    Progress m_progress;
    QVariantMap m_settings;
    std::vector<rules::SharedTable> m_tables;
    std::list<Edition> m_editions;
};

} // namespace

std::unique_ptr<FeedCheck> checkFeedHere(const Progress& progress) {
    return std::make_unique<LocalFeedCheck>(progress);
}

std::vector<rules::SharedTable> tablesBesideFeed(const RuleCheck& draft) {
    std::vector<rules::SharedTable> tables = draft.data ? draft.data->data.sets : std::vector<rules::SharedTable>();
    std::erase_if(tables, [](const rules::SharedTable& table) { return table->kind() != rules::DataKind::Tables; });
    return tables;
}

rules::Records recordsSuiting(const rules::Program& program, rules::Records records) {
    std::erase_if(records, [&](const rules::RecordPointer& record) {
        return !record->time && program.findPattern(rules::toQString(record->group)) == rules::none;
    });
    return records;
}

} // namespace lw::analyses
