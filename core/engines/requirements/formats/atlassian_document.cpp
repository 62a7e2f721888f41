#include "core/engines/requirements/formats/atlassian_document.h"

#include "core/io/tables/dates.h"

namespace lw::requirements {
namespace {

/// Returns what a mention, status, card, date or folded section shows.
QString labelOfNode(const io::JsonValue& attributes) {
    if (const qint64 time = attributes[u"timestamp"].text.toLongLong(); time > 0) {
        return io::isoDate(time).section(u'T', 0, 0);
    }
    const bool isPicture = attributes[u"type"].text == u"external";
    return attributes[u"text"].text + attributes[u"title"].text + (isPicture ? QString() : attributes[u"url"].text);
}

io::TextStyle styleOfRun(const io::JsonValue& run) {
    io::TextStyle style{.keepsSpace = true};
    for (const io::JsonValue& mark : run[u"marks"].children) {
        const QString& type = mark[u"type"].text;
        style.struck = style.struck || type == u"strike";
        style.raised = style.raised || (type == u"subsup" && mark[u"attrs"][u"type"].text == u"sup");
    }
    return style;
}

void addNode(io::TextBuilder& text, const io::JsonValue& node) {
    static const QStringList inlineTypes{"mention",    "emoji",       "status",         "date",
                                         "inlineCard", "mediaInline", "inlineExtension"};
    const QString& type = node[u"type"].text;
    if (type == u"text") {
        text.add(node[u"text"].text, styleOfRun(node));
    } else if (inlineTypes.contains(type)) {
        text.add(labelOfNode(node[u"attrs"]), {.keepsSpace = true});
    } else if (type != u"placeholder") {
        text.addGap(io::TextBuilder::Gap::Line);
        text.add(labelOfNode(node[u"attrs"]));
        text.addGap(io::TextBuilder::Gap::Line);
        for (const io::JsonValue& child : node[u"content"].children) {
            addNode(text, child);
        }
        text.addGap(io::TextBuilder::Gap::Line);
    }
}

} // namespace

io::TextEffects flattenAtlassianDocuments(io::JsonValue& record) {
    io::TextEffects effects;
    for (io::JsonValue& value : record.children) {
        if (value[u"type"].text == u"doc" && value[u"content"].kind == io::JsonValue::Kind::Array &&
            !value[u"version"].text.isEmpty()) {
            io::TextBuilder builder;
            addNode(builder, value);
            io::PlainText plain = builder.take();
            effects.add(plain.effects);
            value = {.key = value.key, .text = std::move(plain.text)};
        } else {
            effects.add(flattenAtlassianDocuments(value));
        }
    }
    return effects;
}

} // namespace lw::requirements
