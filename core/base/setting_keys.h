#pragma once

#include <QString>

/// The key of each setting, as projects store it and as its option is named. A key that several analyses have stands
/// once, with the first of them.
namespace lw::keys {

// How a file is read.
constexpr QLatin1String idPattern("id-pattern");
constexpr QLatin1String encoding("encoding");
constexpr QLatin1String separator("separator");
constexpr QLatin1String header("header");
constexpr QLatin1String sheet("sheet");
constexpr QLatin1String allSheets("all-sheets");
constexpr QLatin1String decimal("decimal");
constexpr QLatin1String dateOrder("date-order");

// Requirements: the columns, the search and its scope, and the ranking methods.
constexpr QLatin1String id("id");
constexpr QLatin1String name("name");
constexpr QLatin1String text("text");
constexpr QLatin1String created("created");
constexpr QLatin1String component("component");
constexpr QLatin1String linkType("link-type");
constexpr QLatin1String holds("holds");
constexpr QLatin1String method("method");
constexpr QLatin1String top("top");
constexpr QLatin1String threshold("threshold");
constexpr QLatin1String exact("exact");
constexpr QLatin1String from("from");
constexpr QLatin1String to("to");
constexpr QLatin1String earlier("earlier");
constexpr QLatin1String item("item");
constexpr QLatin1String onlyNew("new");
constexpr QLatin1String watch("watch");
constexpr QLatin1String since("since");
constexpr QLatin1String acceptAs("accept-as");
constexpr QLatin1String leaveOut("leave-out");
constexpr QLatin1String learn("learn");
constexpr QLatin1String time("time");
constexpr QLatin1String language("language");
constexpr QLatin1String compare("compare");
constexpr QLatin1String covering("covering");
constexpr QLatin1String useComponent("use-component");
constexpr QLatin1String cutOff("cut-off");
constexpr QLatin1String smoothing("smoothing");
constexpr QLatin1String topicThreshold("topic-threshold");
constexpr QLatin1String cutOffTopics("cut-off-topics");
constexpr QLatin1String importanceLow("importance-low");
constexpr QLatin1String embeddings("embeddings");
constexpr QLatin1String embeddingModel("embedding-model");

// RF2: the roles of the inputs, reading and matching, and writing.
constexpr QLatin1String previous("previous");
constexpr QLatin1String current("current");
constexpr QLatin1String additional("additional");
constexpr QLatin1String release("release");
constexpr QLatin1String beta("beta");
constexpr QLatin1String mode("mode");
constexpr QLatin1String previousAsOf("previous-as-of");
constexpr QLatin1String currentAsOf("current-as-of");
constexpr QLatin1String changesOnly("changes-only");
constexpr QLatin1String fixedGroups("fixed-groups");
constexpr QLatin1String extensionModule("extension-module");
constexpr QLatin1String defaultModule("default-module");
constexpr QLatin1String date("date");
constexpr QLatin1String ids("ids");
constexpr QLatin1String user("user");
constexpr QLatin1String idNamespace("namespace");
constexpr QLatin1String package("package");
constexpr QLatin1String status("status");
constexpr QLatin1String ownModules("own-modules");
constexpr QLatin1String edition("edition");
constexpr QLatin1String product("product");
constexpr QLatin1String folder("folder");
constexpr QLatin1String written("written");

// Rules.
constexpr QLatin1String source("source");
constexpr QLatin1String allConcepts("all-concepts");
constexpr QLatin1String datatype("datatype");
constexpr QLatin1String approach("approach");
constexpr QLatin1String maxFindings("max-findings");

// Graphs.
constexpr QLatin1String readAs("read-as");
constexpr QLatin1String target("target");
constexpr QLatin1String undirected("undirected");
constexpr QLatin1String matchedFrom("matched-from");
constexpr QLatin1String modifiedFrom("modified-from");
constexpr QLatin1String decay("decay");
constexpr QLatin1String rounds("rounds");
constexpr QLatin1String direction("direction");
constexpr QLatin1String ignore("ignore");
constexpr QLatin1String map("map");
constexpr QLatin1String weight("weight");
constexpr QLatin1String tolerance("tolerance");
constexpr QLatin1String similar("similar");
constexpr QLatin1String seeds("seeds");
constexpr QLatin1String levels("levels");
constexpr QLatin1String highestLevel("highest-level");

} // namespace lw::keys
