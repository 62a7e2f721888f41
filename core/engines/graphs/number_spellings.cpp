#include "core/engines/graphs/number_spellings.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace lw::graphs {
namespace {

/// So many values that a format turns into the other graph's are no coincidence.
constexpr std::size_t valuesShowingAFormat = 3;

struct Notation {
    char point;
    /// What may stand between thousands.
    const char* groups;
};

constexpr std::array notations{Notation{'.', ""}, Notation{'.', ",'’ \u00A0\u202F"}, Notation{',', ". \u00A0\u202F"}};

/// Codes such as 007, and whole numbers too long to be held exactly, are not quantities.
std::optional<double> quantityIn(std::string_view text) {
    const std::optional<double> number = parseNumber(text);
    const bool isPadded = text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
    const bool isWhole = text.find_first_of(".eE") == std::string_view::npos;
    return !number || isPadded || (isWhole && std::abs(*number) >= 0x1p53) ? std::nullopt : number;
}

std::optional<double> quantityIn(const std::string& text, const Notation& notation) {
    static const QRegularExpression grouped(R"(\A-?(\d+|\d{1,3}(\D)\d{3}(?:\2\d{3})*)\z)");
    if (*notation.groups == 0) {
        return quantityIn(text);
    }
    const QString written = toQString(text);
    const QString whole = written.section(QLatin1Char(notation.point), 0, 0);
    const QRegularExpressionMatch match = grouped.match(whole);
    const QString group = match.captured(2);
    if (!match.hasMatch() || !QString::fromUtf8(notation.groups).contains(group)) {
        return std::nullopt;
    }
    QString plain = group.isEmpty() ? written : QString(whole).remove(group) + written.sliced(whole.size());
    return quantityIn(plain.replace(QLatin1Char(notation.point), u'.').toStdString());
}

/// One graph's values of a field, each once, with their spellings. Empty if more than a few are words.
std::map<std::string, Value> numeralsOf(const Attribute& attribute, const Graph& graph) {
    std::map<std::string, Value> numerals;
    Numbering seen;
    for (const Value value : attribute.values) {
        if (const Index known = seen.size(); !value.isAbsent() && seen.add(value.bits()) == known) {
            std::string spelling = graph.spelling(value);
            if (spelling.find_first_of("0123456789") <= 1) {
                numerals.emplace(std::move(spelling), value);
            } else if (seen.size() > numerals.size() + valuesShowingAFormat) {
                return {};
            }
        }
    }
    return numerals;
}

/// Whether all have as many decimals, as a number format gives them and a count of versions does not.
bool haveFixedDecimals(const std::map<std::string, Value>& numerals) {
    std::set<std::size_t> counts;
    for (const auto& [spelling, value] : numerals) {
        counts.insert(spelling.size() - std::min(spelling.find('.'), spelling.size()));
    }
    return counts.size() == 1;
}

struct Respellings {
    /// By the bits of the value that is replaced.
    std::map<quint64, Value> numbers;
    /// A text that spells one of the other graph's numbers, and is left as it is.
    std::string doubtful;
};

/// The other graph's numbers that these numerals spell, if they show that they are all in this notation. What is sure
/// or doubtful without that goes to `sure`.
std::map<quint64, Value> numbersInFormat(const Notation& notation, const std::map<std::string, Value>& own,
                                         const std::map<std::string, Value>& others, const std::set<double>& known,
                                         bool isQuantity, Respellings& sure) {
    const bool isPlain = &notation == notations.data();
    std::map<quint64, Value> found;
    bool fitsAll = true;
    bool hasPadding = false;
    bool hasOwnSigns = false;
    for (const auto& [spelling, value] : own) {
        const std::optional<double> number = fitsAll || isPlain ? quantityIn(spelling, notation) : std::nullopt;
        fitsAll = fitsAll && number;
        hasOwnSigns = hasOwnSigns || (number && number != quantityIn(spelling));
        hasPadding = hasPadding || spelling.ends_with(".00");
        if (!number || !known.contains(*number) || others.contains(spelling) || value == Value::ofNumber(*number)) {
            continue;
        }
        found.emplace(value.bits(), Value::ofNumber(*number));
        if (isPlain && (isQuantity || spelling.find_first_of("eE") != std::string::npos)) {
            sure.numbers.emplace(value.bits(), Value::ofNumber(*number));
        } else if (isPlain) {
            sure.doubtful = spelling;
        }
    }
    const bool isShown = found.size() >= valuesShowingAFormat || hasPadding || isQuantity;
    return fitsAll && isShown && (hasOwnSigns || haveFixedDecimals(own)) ? found : std::map<quint64, Value>();
}

Respellings respellingsOf(const Field& field, Side side, const BySide<SharedGraph>& graphs) {
    const Side otherSide = side == Side::Original ? Side::Perturbed : Side::Original;
    if (!field.attribute.original || !field.attribute.perturbed || field.isList || field.tolerance > 0 ||
        std::ranges::none_of(field.attribute[side]->values, &Value::isText)) {
        return {};
    }
    const std::map<std::string, Value> own = numeralsOf(*field.attribute[side], *graphs[side]);
    const auto others = own.empty() ? own : numeralsOf(*field.attribute[otherSide], *graphs[otherSide]);
    std::set<double> known;
    for (const auto& [spelling, value] : others) {
        if (const std::optional<double> number = quantityIn(spelling)) {
            known.insert(*number);
        }
    }
    Respellings sure;
    for (const Notation& notation : notations) {
        if (auto found = numbersInFormat(notation, own, others, known, field.isQuantity, sure); !found.empty()) {
            return {.numbers = std::move(found)};
        }
    }
    return sure;
}

std::shared_ptr<Graph> copyFor(const Graph& graph, Side side, ByKind<std::vector<Field>>& fields) {
    auto copy = std::make_shared<Graph>(graph);
    for (const Kind kind : kinds) {
        for (Field& field : fields[kind]) {
            if (const Attribute* attribute = field.attribute[side]) {
                field.attribute[side] = &copy->attributes[kind][std::size_t(attribute - graph.attributes[kind].data())];
            }
        }
    }
    return copy;
}

} // namespace

QStringList reconcileNumbers(BySide<SharedGraph>& graphs, ByKind<std::vector<Field>>& fields) {
    QStringList notes;
    for (const Side side : sides) {
        std::shared_ptr<Graph> copy;
        for (const Kind kind : kinds) {
            for (const Field& field : fields[kind]) {
                const Respellings found = respellingsOf(field, side, graphs);
                if (!found.doubtful.empty()) {
                    notes << Tr::tr("In the attribute \"%1\", %2 and %3 count as different, as version numbers would. "
                                    "If they are quantities, give the attribute a tolerance of 0.")
                                 .arg(field.name, toQString(found.doubtful),
                                      toQString(spellNumber(parseNumber(found.doubtful).value_or(0))));
                }
                if (found.numbers.empty()) {
                    continue;
                }
                if (!copy) {
                    copy = copyFor(*graphs[side], side, fields);
                    graphs[side] = copy;
                }
                std::vector<Attribute>& attributes = copy->attributes[kind];
                for (Value& value : attributes[std::size_t(field.attribute[side] - attributes.data())].values) {
                    const auto number = found.numbers.find(value.bits());
                    value = number == found.numbers.end() ? value : number->second;
                }
            }
        }
    }
    return notes;
}

} // namespace lw::graphs
