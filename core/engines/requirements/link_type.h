#pragma once

#include <QList>
#include <QString>

namespace lw::requirements {

/// What a link says, read from its first item to its second: "A refines B". Besides the built-in types there are
/// those that an import brings, which keep their spelling.
class LinkType {
public:
    /// Similar.
    LinkType();
    /// The usual spellings of a built-in type ("Duplicate", "REFINES") give that type; no name gives similar.
    explicit LinkType(const QString& name);

    static LinkType duplicates() { return LinkType(QStringLiteral("duplicates")); }
    static LinkType refines() { return LinkType(QStringLiteral("refines")); }
    static LinkType conflicts() { return LinkType(QStringLiteral("conflicts")); }
    /// This type is only ever rejected, which marks the copies of the two items as recurring work.
    static LinkType recurring() { return LinkType(QStringLiteral("recurring")); }
    static QList<LinkType> builtIn();

    /// As it is stored and exported.
    const QString& name() const { return m_name; }
    /// As it is shown.
    QString label() const;
    /// False of similar, conflicts and recurring, which say the same both ways round.
    bool hasDirection() const { return *this != LinkType() && *this != conflicts() && *this != recurring(); }
    /// True of similar and duplicates alone.
    bool mergesClusters() const;
    /// Whether both answer one question: they are the same, or both merge clusters.
    bool isKindOf(const LinkType& other) const {
        return *this == other || (mergesClusters() && other.mergesClusters());
    }

    bool operator==(const LinkType&) const = default;

private:
    QString m_name;
};

} // namespace lw::requirements
