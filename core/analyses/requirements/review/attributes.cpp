#include "core/analyses/requirements/review/attributes.h"

#include "core/analyses/requirements/review/set_direction.h"
#include "core/base/passwords.h"
#include "core/base/tr.h"
#include "core/engines/requirements/formats/roles.h"
#include "core/io/tables/dates.h"

#include <QRegularExpression>

namespace lw::analyses {
namespace {

constexpr qsizetype nameHashSize = 5;
constexpr qsizetype valueHashSize = 7;

/// Returns the start of the text's FNV-1a hash, which is the same in every release and on every computer.
QString shortHashOf(const QString& text, qsizetype size) {
    constexpr QStringView digits = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    quint64 hash = 0xcbf29ce484222325;
    for (const QChar unit : text) {
        hash = (hash ^ unit.unicode()) * 0x100000001b3;
    }
    hash ^= hash >> 32U;
    QString spelled;
    for (; spelled.size() < size; hash >>= 6U) {
        spelled += digits[qsizetype(hash & 63U)];
    }
    return spelled;
}

QString hashOfAttributeName(const QString& attribute) {
    return shortHashOf(attribute.toCaseFolded(), nameHashSize);
}

} // namespace

Attributes attributesOf(const requirements::Item& item) {
    QMap<QString, QStringList> values;
    if (!item.components.isEmpty()) {
        values.insert(keys::component, item.components);
    }
    for (const requirements::Field& field : item.fields) {
        // A type without a name goes by its identifier, which a tool may make anew for each export.
        const bool isUnnamedType = field.name == requirements::ownFields::objectType && field.value.startsWith(u'_');
        if (!field.value.isEmpty() && !isUnnamedType) {
            values[field.name] << field.value.simplified();
        }
    }
    Attributes attributes;
    for (auto [name, all] : values.asKeyValueRange()) {
        all.sort();
        attributes.insert(name, all.join("; "));
    }
    return attributes;
}

bool isBookkeeping(const QString& attribute) {
    static const QRegularExpression event(
        "(created|creation|modified|modification|updated|changed|edited|lastchange|lastupdate|lastviewed|exported|"
        "resolved|closed|erstellt|geändert|aktualisiert)(on|at|by|thru|date|time|utc|am|von)*$|(datum|timestamp)$");
    static const QRegularExpression date(R"((?i:(?<![a-z])date(?![a-z]))|[a-z]Date(?![a-z]))");
    static const QRegularExpression whole(
        "^(reqif)?(foreign)?(author|autor|creator|reporter|editor|user|assignees?|assignedto|bearbeiter|ersteller|"
        "identifier|id|issueid|nodeid|revision|rev|version|baseline|reviewed|specification|section|isheading|"
        "(object|absolute|chapter|outline|paragraph|section)number|objectlevel|rank|sprint|votes|watchers|comments?|"
        "attachments?|(in|out)?links|(inward|outward)issuelink.*|(html)?url|self)(id)?$");
    const QString word = requirements::bareWord(attribute);
    // A tracker's JSON has several columns for one person, such as "assignee.name".
    return word.contains(event) || attribute.contains(date) || word.contains(whole) ||
           requirements::bareWord(attribute.section(u'.', 0, 0)).contains(whole);
}

Parameters watchParameters() {
    return {
        {.key = keys::watch,
         .label = Tr::tr("Watched attributes"),
         .help = Tr::tr("A change of this attribute makes trace links suspect, although it looks like bookkeeping."),
         .byDefault = QStringList()},
        {.key = keys::ignore,
         .label = Tr::tr("Ignored attributes"),
         .help = Tr::tr("A change of this attribute does not make trace links suspect."),
         .byDefault = QStringList()}};
}

Watch Watch::of(const QVariantMap& settings) {
    return {.watched = settings.value(keys::watch).toStringList(),
            .ignored = settings.value(keys::ignore).toStringList(),
            .comparesSets = !settings.value(keys::from).toString().isEmpty(),
            .covering = settings.value(keys::covering).toString().trimmed()};
}

bool Watch::isChosenToCover(const requirements::LinkType& type) const {
    // The padding lets a name hold a comma itself.
    static const QRegularExpression comma(R"(\s*,\s*)");
    const auto padded = [](const QString& names) {
        return QString(u',' + names.simplified() + u',').replace(comma, ",");
    };
    return !covering.isEmpty() && padded(covering).contains(padded(type.name()), Qt::CaseInsensitive);
}

bool Watch::watches(const QString& attribute) const {
    return watched.contains(attribute, Qt::CaseInsensitive) ||
           (!ignored.contains(attribute, Qt::CaseInsensitive) && !isBookkeeping(attribute));
}

bool Watch::follows(const requirements::LinkType& type) const {
    return mayTrace(type) && (comparesSets || isTraceType(type));
}

void requireKnownAttributes(const QVariantMap& settings, const requirements::ItemSet& items) {
    const Watch watch = Watch::of(settings);
    const QStringList known = items.fieldNames() + QStringList{"component"};
    for (const QString& name : watch.watched + watch.ignored) {
        if (!known.contains(name, Qt::CaseInsensitive)) {
            throw Error(
                Tr::tr("No item has an attribute called \"%1\". The attributes are: %2.").arg(name, known.join(", ")));
        }
    }
}

bool mayTrace(const requirements::LinkType& type) {
    return !type.mergesClusters() && type.hasDirection();
}

AttributeHashes::AttributeHashes(const requirements::Item& item) : m_text(u'.') {
    const Attributes attributes = attributesOf(item);
    for (const auto& [name, value] : attributes.asKeyValueRange()) {
        m_text += hashOfAttributeName(name) + shortHashOf(withoutPasswords(value), valueHashSize);
    }
}

QStringView AttributeHashes::of(const QString& attribute) const {
    const QString name = hashOfAttributeName(attribute);
    for (qsizetype at = 1; at < m_text.size(); at += nameHashSize + valueHashSize) {
        if (QStringView(m_text).mid(at, nameHashSize) == name) {
            return QStringView(m_text).mid(at + nameHashSize, valueHashSize);
        }
    }
    return {};
}

bool AttributeHashes::hasOthersThan(const QStringList& attributes) const {
    const QStringList names = mapped(attributes, hashOfAttributeName);
    for (qsizetype at = 1; at < m_text.size(); at += nameHashSize + valueHashSize) {
        if (!names.contains(QStringView(m_text).mid(at, nameHashSize))) {
            return true;
        }
    }
    return false;
}

QList<PartChange> partsChanged(const requirements::Item& before, const requirements::Item& after) {
    QList<PartChange> changes;
    const auto compare = [&](const QString& part, const QString& old, const QString& now, bool isWording) {
        if (old != now && old.simplified() != now.simplified()) {
            changes.append({part, old, now, isWording});
        }
    };
    const auto dateOf = [](const requirements::Item& item) {
        return item.createdAt ? io::isoDate(*item.createdAt) : QString();
    };
    compare(keys::name, before.name, after.name, true);
    compare(keys::text, before.text, after.text, true);
    compare(keys::created, dateOf(before), dateOf(after), false);
    const Attributes old = attributesOf(before);
    const Attributes now = attributesOf(after);
    QStringList names = now.keys() + old.keys();
    names.removeDuplicates();
    names.removeAll(requirements::ownFields::removed);
    for (const QString& name : std::as_const(names)) {
        compare(name, old.value(name), now.value(name), false);
    }
    return changes;
}

} // namespace lw::analyses
