#include "core/engines/graphs/changes/naming.h"

#include "core/engines/graphs/name_parts.h"

#include <ranges>
#include <set>

namespace lw::graphs {
namespace {

using namespace std::string_view_literals;

/// What kind of names a graph has is decided on about so many of them.
constexpr Index namesSampled = 500;

struct SplitName {
    std::string_view qualifier;
    std::string_view last;
};

/// A list of parameters or a version belongs to the last part, whatever it contains.
SplitName splitName(std::string_view name, std::string_view separator) {
    const std::size_t at =
        separator.empty() ? std::string_view::npos : withoutVersion(name).rfind(separator, name.find('(', 1));
    return at == std::string_view::npos ? SplitName{{}, name}
                                        : SplitName{name.substr(0, at), name.substr(at + separator.size())};
}

std::string_view separatorOf(const std::vector<std::string_view>& names) {
    for (const std::string_view separator : {"::"sv, "#"sv, ":"sv, "/"sv, "\\"sv, "."sv}) {
        std::set<std::string_view> qualifiers;
        std::set<std::string_view> lastParts;
        std::size_t qualified = 0;
        for (const std::string_view name : names) {
            const auto [qualifier, last] = splitName(name, separator);
            // This leaves out prose, markup, addresses, drives, ports and numbers such as #12.
            const bool isNumbered = (separator == "#" || separator == ":") && parseNumber(last).has_value();
            if (!qualifier.empty() && last.find_first_of(" /\\") != 0 && !qualifier.ends_with('<') && !isNumbered) {
                ++qualified;
                qualifiers.insert(qualifier);
                lastParts.insert(last);
            }
        }
        // After the last dot of a file's or a host's name comes one of a few endings, which names nothing.
        if (3 * qualified > names.size() && (separator != "." || 3 * lastParts.size() >= 2 * qualifiers.size())) {
            return separator;
        }
    }
    return {};
}

/// Cuts "shop.cart.Basket" before the class. Where the first part has a capital too, capitals say nothing.
std::string_view withoutClasses(std::string_view qualifier, std::string_view separator) {
    const auto isCapitalised = [&](std::size_t start) {
        const std::size_t letter = qualifier.find_first_not_of('_', start);
        return letter != std::string_view::npos && qualifier[letter] >= 'A' && qualifier[letter] <= 'Z';
    };
    if (isCapitalised(0)) {
        return qualifier;
    }
    std::size_t end = qualifier.find(separator);
    while (end != std::string_view::npos && !isCapitalised(end + separator.size())) {
        end = qualifier.find(separator, end + separator.size());
    }
    return qualifier.substr(0, end);
}

std::vector<const Field*> fieldsNamed(const Comparison& comparison, std::initializer_list<QStringView> names) {
    std::vector<const Field*> found;
    for (const QStringView name : names) {
        for (const Field& field : comparison.fields(Kind::Node)) {
            if (name.compare(field.name, Qt::CaseInsensitive) == 0 && field.attribute.original &&
                std::ranges::any_of(field.attribute.original->values, &Value::isText)) {
                found.push_back(&field);
            }
        }
    }
    return found;
}

/// Ids that are words may differ in their numbers, as "serde 1.0.3" and "serde 1.2.0" do.
bool mostPairsKeepTheirIds(const Comparison& comparison, const Links& links, bool byStems) {
    const auto stemOn = [&](Side side, const Link& link) {
        return stemOf(comparison.graph(side).ids[link.item(side)]);
    };
    int lead = 0;
    for (std::size_t row = 0; row < links.nodes.size(); row += links.nodes.size() / namesSampled + 1) {
        if (const Link& link = links.nodes[row]; link.isPair()) {
            lead += comparison.namesake(link.original) == link.perturbed ||
                            (byStems && stemOn(Side::Original, link) == stemOn(Side::Perturbed, link))
                        ? 1
                        : -1;
        }
    }
    return lead > 0;
}

} // namespace

std::string_view textIn(const Comparison& comparison, const Field& field, Side side, NodeIndex node) {
    const Value value = field.value(side, node);
    return value.isText() ? comparison.graph(side).texts[value.text()] : std::string_view();
}

Naming::Naming(const Comparison& comparison, const Links& links, Rule rule) : m_comparison(comparison), m_rule(rule) {
    if (rule == Rule::ByIds) {
        m_sources.emplace_back();
        return;
    }
    chooseSources(links);
    m_moduleFields = fieldsNamed(comparison, {u"module", u"package", u"namespace"});
    m_takesModulesFromNames = m_moduleFields.empty() && isQualified();
    for (const Field* field : fieldsNamed(comparison, {u"folder", u"directory", u"file", u"filename", u"path"})) {
        if (roleOf(*field) != Role::Name) {
            m_moduleFields.push_back(field);
        }
    }
    if (isQualified()) {
        const std::vector<std::string_view> names = sampleOf(m_sources.front(), Side::Original);
        const auto isNested = [&](std::string_view name) {
            return isNode(Side::Original, splitName(name, m_sources.front().separator).qualifier);
        };
        m_hasNestedNodes = 4 * std::ranges::count_if(names, isNested) < std::ssize(names);
    }
}

void Naming::chooseSources(const Links& links) {
    for (const Field* field : fieldsNamed(m_comparison, {u"name", u"label", u"title", u"path"})) {
        const std::vector<std::string_view> names = sampleOf({field, {}}, Side::Original);
        // A label that most nodes share with others is a type. So is the path of a file that holds many nodes.
        const std::size_t distinct = std::set(names.begin(), names.end()).size();
        if (m_sources.empty() && 2 * distinct > names.size()) {
            m_sources.push_back(sourceOf(field));
        }
    }
    const Source ids = sourceOf(nullptr);
    const auto areSerial = [&](Side side) {
        const std::vector<std::string_view> sample = sampleOf(ids, side);
        const auto hasDigit = [&](std::string_view id) {
            return splitName(withoutVersion(id), ids.separator).last.find_first_of("0123456789") !=
                   std::string_view::npos;
        };
        return 2 * std::ranges::count_if(sample, hasDigit) > std::ssize(sample);
    };
    if (m_comparison.ids() != IdUse::Ignore &&
        (std::ranges::none_of(sides, areSerial) ||
         (m_sources.empty() && mostPairsKeepTheirIds(m_comparison, links, areWords(sampleOf(ids, Side::Original)))))) {
        m_sources.insert(isQualified() || ids.separator.empty() ? m_sources.end() : m_sources.begin(), ids);
    }
}

std::string_view Naming::nameIn(const Source& source, Side side, NodeIndex node) const {
    return source.field ? textIn(m_comparison, *source.field, side, node) : m_comparison.graph(side).ids[node];
}

std::vector<std::string_view> Naming::sampleOf(const Source& source, Side side) const {
    std::vector<std::string_view> names;
    const Index count = m_comparison.nodeCount(side);
    for (NodeIndex node = 0; node < count; node += count / namesSampled + 1) {
        names.push_back(nameIn(source, side, node));
    }
    return names;
}

Naming::Source Naming::sourceOf(const Field* field) const {
    std::vector<std::string_view> names = sampleOf({field, {}}, Side::Original);
    std::ranges::copy(sampleOf({field, {}}, Side::Perturbed), std::back_inserter(names));
    return {field, separatorOf(names)};
}

bool Naming::isNode(Side side, std::string_view name) const {
    const Graph& graph = m_comparison.graph(side);
    // The texts of other attributes may be modules, so a label is looked up only if it is the sole attribute.
    return m_sources.front().field ? graph.attributes.nodes.size() == 1 && graph.texts.find(name) != none
                                   : graph.ids.find(name) != none;
}

bool Naming::countsIds() const {
    return std::ranges::any_of(m_sources, [](const Source& source) { return !source.field; });
}

Naming::Role Naming::roleOf(const Field& field) const {
    static const QStringList positions{"line", "lineno", "line_number", "start_line", "end_line", "column", "offset"};
    if (std::ranges::count(m_sources, &field, &Source::field) > 0) {
        return Role::Name;
    }
    if (std::ranges::count(m_moduleFields, &field) > 0) {
        return Role::Module;
    }
    return positions.contains(field.name, Qt::CaseInsensitive) ? Role::Position : Role::Content;
}

QString Naming::shortName(Side side, NodeIndex node, int parts) const {
    if (const std::string_view name = isQualified() ? nameIn(m_sources.front(), side, node) : ""sv; !name.empty()) {
        SplitName split{name, name};
        for (; parts > 0 && !split.qualifier.empty(); --parts) {
            split = splitName(split.qualifier, m_sources.front().separator);
        }
        return toQString(name.substr(std::size_t(split.last.begin() - name.begin())));
    }
    const QString title = m_rule == Rule::ByIds ? QString() : m_comparison.graph(side).title(node);
    return title.isEmpty() ? m_comparison.graph(side).id(node) : title;
}

std::string_view Naming::moduleInName(Side side, NodeIndex node) const {
    const std::string_view separator = m_sources.front().separator;
    std::string_view module = splitName(nameIn(m_sources.front(), side, node), separator).qualifier;
    if (separator == "." || separator == "::") {
        module = withoutClasses(module, separator);
    }
    while (m_hasNestedNodes && isNode(side, module) && !splitName(module, separator).qualifier.empty()) {
        module = splitName(module, separator).qualifier;
    }
    return module;
}

std::string_view Naming::moduleOf(Side side, NodeIndex node) const {
    if (m_takesModulesFromNames) {
        return moduleInName(side, node);
    }
    if (m_moduleFields.empty()) {
        return {};
    }
    // The path of a node that is itself a file ends in its name.
    const std::string_view module = textIn(m_comparison, *m_moduleFields.front(), side, node);
    const auto [folder, file] = splitName(module, "/");
    return !folder.empty() && !m_sources.empty() && file == nameIn(m_sources.front(), side, node) ? folder : module;
}

bool Naming::isRenamed(const Link& pair) const {
    return std::ranges::any_of(m_sources, [&](const Source& source) {
        const auto lastOn = [&](Side side) {
            return splitName(nameIn(source, side, pair.item(side)), source.separator).last;
        };
        return !isSameText(lastOn(Side::Original), lastOn(Side::Perturbed)) &&
               !(source.field && m_comparison.agree(*source.field, pair.original, pair.perturbed));
    });
}

std::optional<BySide<std::string_view>> Naming::moveOf(const Link& pair) const {
    const auto moveIn = [&](const auto& placeOf) {
        const BySide<std::string_view> places{placeOf(Side::Original, pair.original),
                                              placeOf(Side::Perturbed, pair.perturbed)};
        return isSameText(places.original, places.perturbed) ? std::nullopt : std::optional(places);
    };
    const auto byModule = [&] { return moveIn([&](Side side, NodeIndex node) { return moduleOf(side, node); }); };
    if (const auto move = m_takesModulesFromNames ? std::nullopt : byModule()) {
        return move;
    }
    for (const Source& source : m_sources) {
        const auto qualifierOf = [&](Side side, NodeIndex node) {
            return splitName(nameIn(source, side, node), source.separator).qualifier;
        };
        if (const auto move = source.separator.empty() ? std::nullopt : moveIn(qualifierOf)) {
            const auto wider = byModule();
            return wider ? wider : move;
        }
    }
    for (const Field* field : m_moduleFields | std::views::drop(m_takesModulesFromNames ? 0 : 1)) {
        if (const auto move =
                moveIn([&](Side side, NodeIndex node) { return textIn(m_comparison, *field, side, node); })) {
            return move;
        }
    }
    return std::nullopt;
}

} // namespace lw::graphs
