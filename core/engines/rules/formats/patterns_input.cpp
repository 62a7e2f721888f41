#include "core/base/tr.h"
#include "core/engines/rules/formats/element.h"
#include "core/engines/rules/formats/sources.h"

namespace lw::rules {
namespace {

/// A misspelt element would be passed over, and the pattern would match other records. A remark of plain text may stay.
void refuseStrangers(const Element& parent, const QStringList& known) {
    for (const Element& each : parent.children) {
        if (!known.contains(each.name) && (!each.children.empty() || known.contains(each.name, Qt::CaseInsensitive))) {
            throw Error(each.location, Tr::tr("<%1> cannot contain <%2>. The allowed elements are: %3.")
                                           .arg(parent.name, each.name, known.join(", ")));
        }
    }
}

void readFreshness(const Element& freshness, Pattern& pattern) {
    const QString& type = freshness.textOf("type");
    if (type != u"time" && type != u"number") {
        throw Error(freshness.child("type").location,
                    Tr::tr("The <type> of <freshness> must be time or number, not %1.").arg(type));
    }
    const bool isTime = type == u"time";
    bool isWhole = false;
    const qint64 value = freshness.textOf("value").toLongLong(&isWhole);
    if (!isWhole || value < (isTime ? 0 : 1)) {
        throw Error(freshness.child("value").location,
                    isTime ? Tr::tr("The value must be a whole number of milliseconds, 0 or more.")
                           : Tr::tr("The value must be a whole number of records, 1 or more."));
    }
    pattern.freshness = isTime ? Pattern::Freshness::Time : Pattern::Freshness::Number;
    // Longer than any stream, and safe to add to any time.
    pattern.extent = std::min(value, std::numeric_limits<qint64>::max() / 2);
}

QStringList textsIn(const Element& list, const QString& name) {
    QStringList texts;
    for (const Element& each : list.children) {
        if (each.name != name) {
            throw Error(each.location, Tr::tr("Expected <%1>, not <%2>.").arg(name, each.name));
        }
        texts << each.text;
    }
    return texts;
}

void readMatcher(const Element& matcher, Pattern& pattern) {
    refuseStrangers(matcher, {"type", "primaryKey", "optionalValueList", "functionName", "extraArgumentList"});
    const QString& type = matcher.textOf("type");
    if (type == u"primaryKey") {
        pattern.matcher = Pattern::Matcher::PrimaryKey;
        pattern.name = matcher.textOf("primaryKey");
        pattern.values = textsIn(matcher.child("optionalValueList"), "value");
    } else if (type == u"function") {
        pattern.matcher = Pattern::Matcher::Function;
        pattern.name = matcher.textOf("functionName");
        if (const Element* arguments = matcher.find("extraArgumentList")) {
            pattern.values = textsIn(*arguments, "argument");
        }
    } else {
        throw Error(matcher.child("type").location,
                    Tr::tr("The <type> of <matcher> must be primaryKey or function, not %1.").arg(type));
    }
}

} // namespace

std::vector<Pattern> parsePatterns(const Source& source) {
    std::vector<Pattern> patterns;
    for (const Element& element : readElements(source, "patterns", "pattern")) {
        refuseStrangers(element, {"id", "freshness", "matcher", "table"});
        Pattern& pattern = patterns.emplace_back(Pattern{.id = element.textOf("id"), .location = element.location});
        if (const Element* freshness = element.find("freshness")) {
            readFreshness(*freshness, pattern);
        }
        if (const Element* matcher = element.find("matcher")) {
            readMatcher(*matcher, pattern);
        }
        if (const Element* table = element.find("table")) {
            pattern.table = table->text;
        }
    }
    return patterns;
}

} // namespace lw::rules
