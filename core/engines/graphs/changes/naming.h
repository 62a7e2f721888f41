#pragma once

#include "core/engines/graphs/links.h"

namespace lw::graphs {

/// Returns the text that a node has in a field, which is empty if it has a number or nothing.
std::string_view textIn(const Comparison& comparison, const Field& field, Side side, NodeIndex node);

/// Says what the nodes of two graphs are called and which modules they are in, as far as their ids and the compared
/// attributes show it. The comparison must outlive it.
class Naming {
public:
    /// Under ByIds, a node's id is its whole name, and no node is in a module.
    enum class Rule : quint8 { Automatic, ByIds };
    /// What a field says about a node. A position is a line or an offset within the node's module.
    enum class Role : quint8 { Name, Module, Position, Content };

    /// The links show whether ids that look like serial numbers have held.
    Naming(const Comparison& comparison, const Links& links, Rule rule);

    /// Returns false if the ids are mere keys, so that another id is no change.
    bool countsIds() const;
    bool hasModules() const { return !m_moduleFields.empty() || isQualified(); }
    Role roleOf(const Field& field) const;

    /// Returns the last parts of a qualified name, or else the node's title or id.
    QString shortName(Side side, NodeIndex node, int parts = 1) const;
    /// Returns the node's module, package, file or folder, which may be empty.
    std::string_view moduleOf(Side side, NodeIndex node) const;

    bool isRenamed(const Link& pair) const;
    /// Returns where a pair's node was and is, if it has moved. These are modules, or classes of one module.
    std::optional<BySide<std::string_view>> moveOf(const Link& pair) const;

private:
    /// A field that holds names, or the ids if it is null. Qualified names have a separator.
    struct Source {
        const Field* field = nullptr;
        std::string_view separator;
    };

    bool isQualified() const { return !m_sources.empty() && !m_sources.front().separator.empty(); }
    std::string_view nameIn(const Source& source, Side side, NodeIndex node) const;
    std::vector<std::string_view> sampleOf(const Source& source, Side side) const;
    Source sourceOf(const Field* field) const;
    bool isNode(Side side, std::string_view name) const;
    void chooseSources(const Links& links);
    std::string_view moduleInName(Side side, NodeIndex node) const;

    const Comparison& m_comparison;
    Rule m_rule;
    /// A qualified one comes first.
    std::vector<Source> m_sources;
    /// Those that name a module come before those that name a file.
    std::vector<const Field*> m_moduleFields;
    bool m_takesModulesFromNames = false;
    /// It is set if a name's qualifier is seldom a node, as among functions, where one that is makes no module.
    bool m_hasNestedNodes = false;
};

} // namespace lw::graphs
