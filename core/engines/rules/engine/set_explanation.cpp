#include "core/engines/rules/engine/set_explanation.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/sets/set_check.h"

#include <QLocale>

namespace lw::rules {
namespace {

class SetExplainer {
public:
    SetExplainer(const SetPlan& plan, const Library& library, const SetEvaluator& evaluator, const Question& question)
        : m_plan(plan), m_library(library), m_evaluator(evaluator), m_question(question) {}

    Explanation of(const Syntax& syntax) {
        static const QHash<QString, Formula::Kind> connectives{
            {"and", Formula::Kind::And}, {"&&", Formula::Kind::And},  {"or", Formula::Kind::Or},
            {"||", Formula::Kind::Or},   {"not", Formula::Kind::Not}, {"implies", Formula::Kind::Implies}};
        const Expression& test = *m_plan.use.parts.at(&syntax);
        if (syntax.kind == Syntax::Kind::Let) {
            return of(syntax.operands[1]);
        }
        if (test.op == Expression::Op::Over && syntax.kind == Syntax::Kind::Over) {
            return ofQuantifier(test, syntax);
        }
        Explanation result = withTruthOf(test);
        if ((syntax.kind == Syntax::Kind::Binary || syntax.kind == Syntax::Kind::Unary) &&
            connectives.contains(syntax.text)) {
            result.formula = headOf({.kind = connectives.value(syntax.text)});
            result.operands =
                mapped<std::vector<Explanation>>(syntax.operands, [this](const Syntax& each) { return of(each); });
            return result;
        }
        result.formula = m_library.spellingOf(syntax);
        result.detail = fieldsIn(test);
        addFolds(test, result.operands);
        return result;
    }

private:
    Explanation withTruthOf(const Expression& test) {
        const Lanes value = m_evaluator.valuesOf(test, m_frame);
        return {.truth = !value.is(0, false),
                .kind = value.doubts[0] == noDoubt ? Explanation::Kind::Test : Explanation::Kind::Unknown};
    }

    QString fieldsIn(const Expression& test) {
        QStringList values;
        for (const Expression* field : fieldsReadBy(&test)) {
            if ((field->variables & test.variables) != 0) {
                const Lanes value = m_evaluator.valuesOf(*field, m_frame);
                const QString name =
                    m_plan.variable((*field)[0].variable).shownName() + u'.' + toQString((*field)[1].constant.text());
                values << (value.doubts[0] != noDoubt ? Tr::tr("%1 is empty").arg(name)
                                                      : name + " = " + toQString(value.values[0].text()));
            }
        }
        return values.join(", ");
    }

    /// Adds the aggregates in a test, and the quantifiers in the functions that it calls.
    void addFolds(const Expression& test, std::vector<Explanation>& parts) {
        std::vector<const Expression*> folds;
        const std::function<void(const Expression&)> collect = [&](const Expression& part) {
            if (part.op != Expression::Op::Over) {
                std::ranges::for_each(part.operands,
                                      [&](const Expression* each) { each->hasOver ? collect(*each) : void(); });
            } else if (std::ranges::count(folds, &part) == 0) {
                folds.push_back(&part);
            }
        };
        collect(test);
        for (const Expression* over : folds) {
            parts.push_back(ofFold(*over));
        }
    }

    /// Returns the rows that match in their order. For a quantifier, those are its witnesses.
    std::vector<quint32> matchesOf(const Expression& over, std::size_t most) {
        std::vector<quint32> rows;
        m_evaluator.visitMatches(m_plan.searchOf(over), m_frame, [&](quint32, quint32 row) {
            rows.push_back(row);
            return rows.size() == most;
        });
        std::ranges::sort(rows);
        return rows;
    }

    /// Shows an aggregate's value, or a quantifier's truth, with the records behind it.
    Explanation ofFold(const Expression& over) {
        const Syntax& written = *m_plan.variable(over.variable).declaration;
        const RowSet* set = &m_evaluator.rowsOf(over.variable);
        const Lanes value = m_evaluator.valuesOf(over, m_frame);
        const std::vector<quint32> rows = matchesOf(over, set->size());
        Explanation result = withTruthOf(over);
        result.formula = written.text == u"unique" ? Tr::tr("the records of the group") : m_library.spellingOf(written);
        QStringList shown;
        for (const quint32 row : std::span(rows).first(std::min(rows.size(), Judge::mostRecordsOfGroup))) {
            result.records.push_back(set->record(row));
            shown << result.records.back()->place();
            if (Frame frame(m_frame, std::array{quint32(0)}); over.type == numberType && !over[1].isConstant()) {
                frame.bind(over.variable, {row});
                const Expression& term =
                    over[1].op == Expression::Op::Key || over[1].op == Expression::Op::ToNumber ? over[1][0] : over[1];
                const Lanes each = m_evaluator.valuesOf(term, frame);
                shown.last() +=
                    ": " + (each.doubts[0] == noDoubt ? textOf(term.type, each.values[0]) : Tr::tr("empty"));
            }
        }
        const QString from =
            Tr::plural("%Ln {record|records} of %1", std::ssize(rows)).arg(m_plan.variable(over.variable).data);
        result.detail = shown.isEmpty()
                            ? from
                            : from + " (" + shown.join("; ") + (rows.size() > result.records.size() ? "; …)" : ")");
        if (over.type == numberType && value.doubts[0] == noDoubt) {
            result.kind = Explanation::Kind::Value;
            result.truth = true;
            result.formula += " = " + textOf(numberType, value.values[0]);
        }
        return result;
    }

    std::optional<quint32> chosenFor(int variable) const {
        const auto choice =
            std::ranges::find(m_question.choices, m_plan.variable(variable).shownName(), &Question::Choice::variable);
        if (choice == m_question.choices.end()) {
            return std::nullopt;
        }
        const RowSet* set = &m_evaluator.rowsOf(variable);
        const auto isIt = [&](quint32 row) { return row < set->size() && set->record(row)->number == choice->record; };
        // Numbers rise with the rows, except where a feed's late records were sorted in.
        quint32 row = 0;
        for (quint32 count = set->size(); count > 0; count /= 2) {
            row += set->record(row + count / 2)->number < choice->record ? count - count / 2 : 0;
        }
        for (quint32 other = 0; !isIt(row) && other < set->size(); ++other) {
            row = other;
        }
        if (!isIt(row)) {
            throw Error(Tr::tr(
                "This finding cannot be explained, because the records from that time are no longer in memory."));
        }
        return row;
    }

    QString headOfQuantifier(const Syntax& over) const {
        Syntax head{.begin = over.begin, .end = over.operands[0].end};
        if (over.text == u"previous") {
            return over.variable + " = previous(" + over.operands[0].variable + u')';
        }
        head.end = over.operands.size() > 2 ? over.operands.back().end : head.end;
        return m_library.spellingOf(head);
    }

    Explanation ofQuantifier(const Expression& over, const Syntax& syntax) {
        const bool isLeading = std::ranges::count(m_plan.leading, &over) > 0;
        const std::optional<quint32> chosen =
            over.isOver(Expression::Fold::Previous) ? std::nullopt : chosenFor(over.variable);
        // For a leading record that is given, the answer is about it alone.
        Explanation result = chosen && isLeading ? Explanation() : withTruthOf(over);
        result.formula = headOfQuantifier(syntax);
        const std::vector<quint32> witness = chosen ? std::vector{*chosen} : matchesOf(over, 1);
        const RecordVariable& variable = m_plan.variable(over.variable);
        if (witness.empty()) {
            const QString tally = over.isOver(Expression::Fold::Previous) ? Tr::tr("there is no such record in %1")
                                  : over.isOver(Expression::Fold::Exists)
                                      ? (m_plan.searchOf(over).window ? Tr::tr("no record of %1 in that time meets: %2")
                                                                      : Tr::tr("no record of %1 meets: %2"))
                                            .arg("%1", m_library.spellingOf(syntax.operands[1]))
                                      : Tr::tr("no record of %1 breaks it");
            QStringList parts{QString(tally).replace(tally.indexOf("%1"), 2, variable.data), fieldsIn(over)};
            parts.removeAll(QString());
            result.detail = parts.join("; ");
            return result;
        }
        m_frame.bind(over.variable, witness);
        result.records = {m_evaluator.rowsOf(over.variable).record(witness.front())};
        result.detail = (variable.sharedFields ? Tr::tr("%1 is the group of %2") : Tr::tr("%1 is %2"))
                            .arg(variable.shownName(), result.records.front()->place());
        if (!m_evaluator.valuesOf(over[0], m_frame).is(0, true)) {
            result.detail = Tr::tr("%1, which is not in this set").arg(result.detail) + "; " + fieldsIn(over[0]);
            return result;
        }
        result.operands.push_back(syntax.text == u"unique" ? ofUniqueness(over[1]) : of(syntax.operands[1]));
        if (chosen && isLeading) {
            result.truth = result.operands.front().truth;
            result.kind = result.operands.front().kind;
        }
        return result;
    }

    Explanation ofUniqueness(const Expression& test) {
        Explanation result = withTruthOf(test);
        result.formula = Tr::tr("the group has one record");
        result.detail = fieldsIn(test);
        addFolds(test, result.operands);
        return result;
    }

    const SetPlan& m_plan;
    const Library& m_library;
    const SetEvaluator& m_evaluator;
    const Question& m_question;
    Frame m_frame;
};

} // namespace

Explanation explainOverData(const Program& program, const RulePlan& plan, const Data& data, const Question& question,
                            const Progress& progress) {
    const Specification& specification = program.specification();
    std::map<QString, QStringList> wanted = fieldsWantedBy({plan});
    RowSets sets;
    double horizon = -qInf();
    for (const SharedTable& table : setsOf(data, specification, progress.threads())) {
        const auto stream = std::ranges::find(specification.streams, table->name(), &Stream::name);
        const bool isStream = stream != specification.streams.end() && table->times().size() == table->rowCount();
        const QString time = isStream && stream->timeFields.size() == 1 ? stream->timeFields.first() : QString();
        if (isStream && !std::ranges::is_sorted(table->times())) {
            sets[table->name()] =
                std::make_shared<const RowSet>(nullptr, std::span<const quint32>(), 0, std::vector{table},
                                               wanted[table->name()], time, progress.threads());
        } else if (isStream || stream == specification.streams.end()) {
            sets[table->name()] = std::make_shared<const RowSet>(table, time);
        }
        horizon = isStream && table->rowCount() > 0 ? std::max(horizon, sets[table->name()]->times().back()) : horizon;
    }
    for (const RecordVariable& variable : plan.sets->use.variables) {
        if (!sets.contains(variable.data)) {
            throw Error(Tr::tr("There is no data called %1.").arg(variable.data));
        }
    }
    if (!question.unreadable.isEmpty()) {
        return {.formula = Tr::tr("every value can be read"), .truth = false, .detail = question.unreadable};
    }
    SetEvaluator evaluator(*plan.sets, progress.quiet());
    // A finding was judged when its windows had closed, if only by the wall clock.
    evaluator.use(sets, question.after ? qInf() : horizon);
    return SetExplainer(*plan.sets, *specification.predicates.library, evaluator, question).of(*plan.rule->syntax);
}

} // namespace lw::rules
