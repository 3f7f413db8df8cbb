<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>lessons</name>
    <message>
        <source>Keys are sorted, values are not</source>
        <translation>鍵會排序，值不會</translation>
    </message>
    <message>
        <source>Hadoop puts the keys in order, but promises no order for the values of a key.</source>
        <translation>Hadoop 會把鍵排好，但不保證同一個鍵的值是什麼順序。</translation>
    </message>
    <message>
        <source>Partition sends each record to a reducer, the code that writes the output. Here there is just one. Next, Hadoop sorts.</source>
        <translation>「分區」把每筆記錄送到一個 reducer，也就是寫出結果的程式。這裡只有一個。接著 Hadoop 會排序。</translation>
    </message>
    <message>
        <source>In what order will 1990&apos;s values be in the Sort column?</source>
        <translation>在「排序」欄中，1990 的值會是什麼順序？</translation>
    </message>
    <message>
        <source>-8, 12, 27: coldest first</source>
        <translation>-8, 12, 27：最冷的在前</translation>
    </message>
    <message>
        <source>27, 12, -8: hottest first</source>
        <translation>27, 12, -8：最熱的在前</translation>
    </message>
    <message>
        <source>No order is promised</source>
        <translation>不保證任何順序</translation>
    </message>
    <message>
        <source>The sort compares keys and never looks at values. These three keys are all 1990, so they tie. This time their values come as 12, -8, 27.</source>
        <translation>排序只比較鍵，從不看值。這三個鍵都是 1990，所以平手。這次它們的值依序是 12, -8, 27。</translation>
    </message>
    <message>
        <source>Group puts equal keys in one box. The reducer is called once for each box, and here it lists the values it gets. The years are in order, but 1990&apos;s list is 12, -8, 27. The trip from mapper to reducer is called the shuffle.</source>
        <translation>「分組」把相等的鍵放進同一個方框。每個方框呼叫 reducer 一次，這裡它會列出收到的值。年份排好了，但 1990 的清單是 12, -8, 27。從 mapper 到 reducer 的這段過程叫做 shuffle。</translation>
    </message>
    <message>
        <source>The same job on the same data, as another run might go. Now 1990&apos;s list is 27, -8, 12. Both runs are correct, because tied keys may come in any order. A reducer cannot trust the order of its values.</source>
        <translation>同樣的作業和資料，再執行一次可能是這樣。現在 1990 的清單是 27, -8, 12。兩次都正確，因為平手的鍵可以是任何順序。reducer 不能依賴值的順序。</translation>
    </message>
    <message>
        <source>The coldest reading can be anywhere in the list, so the reducer must check them all.</source>
        <translation>最低溫可能在清單的任何位置，所以 reducer 必須全部檢查。</translation>
    </message>
    <message>
        <source>Write each year and its coldest reading.</source>
        <translation>寫出每個年份和該年的最低溫。</translation>
    </message>
    <message>
        <source>Click the rule box under the word Reduce. Make the columns year and min(temp), with no list(temp).</source>
        <translation>點一下 Reduce 字樣下方的規則方塊。把欄設為 year 和 min(temp)，不要 list(temp)。</translation>
    </message>
    <message>
        <source>Move the value into the key</source>
        <translation>把值移進鍵裡</translation>
    </message>
    <message>
        <source>A value that moves into the key gets sorted, but then each different key gets its own reduce call.</source>
        <translation>值移進鍵裡就會被排序，但每個不同的鍵也會各有一次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>We want each year&apos;s readings from coldest to hottest. This reducer writes them as they come, and 1990&apos;s come as 12, -8, 27. It could sort them itself, but a billion readings may not fit in its memory. Better to let Hadoop do it.</source>
        <translation>我們希望每年的氣溫由低到高排列。這個 reducer 照收到的順序寫出，而 1990 的順序是 12, -8, 27。它可以自己排序，但記憶體未必裝得下十億筆氣溫。最好交給 Hadoop 來做。</translation>
    </message>
    <message>
        <source>Hadoop sorts only keys. But a key can have more than one field.</source>
        <translation>Hadoop 只排序鍵。不過，鍵可以有不只一個欄位。</translation>
    </message>
    <message>
        <source>Write year and temp, with each year&apos;s readings from coldest to hottest.</source>
        <translation>寫出 year 和 temp，每年的氣溫由低到高排列。</translation>
    </message>
    <message>
        <source>Click the Map rule. Add temp to the key, after year.</source>
        <translation>點一下 Map 規則。把 temp 加進鍵，放在 year 之後。</translation>
    </message>
    <message>
        <source>A key of several fields, like (1990, -8), is a composite key. The Sort rule compares year, then temp.</source>
        <translation>像 (1990, -8) 這樣有多個欄位的鍵，叫做複合鍵。排序規則先比 year，再比 temp。</translation>
    </message>
    <message>
        <source>Which key comes next after (1990, -8)?</source>
        <translation>(1990, -8) 的下一個鍵是哪個？</translation>
    </message>
    <message>
        <source>Year decides first, so all of 1990 comes before 1992. Within a year, temp decides, and 12 is less than 27. Ordering by a second field like this is called secondary sort.</source>
        <translation>先由 year 決定，所以 1990 全都排在 1992 之前。同一年內由 temp 決定，而 12 小於 27。像這樣再依第二個欄位排序，叫做二次排序。</translation>
    </message>
    <message>
        <source>Each box in Group is one call of the reducer. Equal keys share a box. (1990, -8) has opened the first.</source>
        <translation>「分組」的每個方框是一次 reducer 呼叫。相等的鍵共用方框。(1990, -8) 開啟了第一個。</translation>
    </message>
    <message>
        <source>Where does (1990, 12) go?</source>
        <translation>(1990, 12) 會去哪裡？</translation>
    </message>
    <message>
        <source>Into a new call</source>
        <translation>進入新的呼叫</translation>
    </message>
    <message>
        <source>Into the same call</source>
        <translation>進入同一次呼叫</translation>
    </message>
    <message>
        <source>Unless told otherwise, Hadoop groups by the fields it sorts by. Those are now year and temp, and -8 is not 12, so these are different keys.</source>
        <translation>若沒有另外指定，Hadoop 就依排序的欄位來分組。現在是 year 和 temp，而 -8 不等於 12，所以它們是不同的鍵。</translation>
    </message>
    <message>
        <source>The readings are in order, but at a price. There were 3 reduce calls, one for each year. Now there are 9, and no call sees a whole year. The next lesson joins them again.</source>
        <translation>氣溫排好了，但有代價。原本有 3 次 reduce 呼叫，每年一次。現在有 9 次，沒有一次看得到整年的資料。下一課會把它們再合起來。</translation>
    </message>
    <message>
        <source>Sorting against grouping</source>
        <translation>排序與分組的差別</translation>
    </message>
    <message>
        <source>The sort sets the order, the grouping decides where a reduce call starts, and every record is delivered.</source>
        <translation>排序決定順序，分組決定 reduce 呼叫從哪裡開始，而每筆記錄都會送達。</translation>
    </message>
    <message>
        <source>A comparator is a rule that compares two keys. The sort comparator, above Sort, orders them by year, then temp. So far it also decides which keys share a reduce call. All 9 keys differ, so there are 9 calls. We want one call for each year.</source>
        <translation>比較器是比較兩個鍵的規則。「排序」上方的排序比較器先依 year、再依 temp 排列。目前它也決定哪些鍵共用一次 reduce 呼叫。9 個鍵都不同，所以有 9 次呼叫。我們希望每年一次。</translation>
    </message>
    <message>
        <source>Now the Group rule has its own comparator, the grouping comparator. It looks at year alone. (1990, -8) has opened a call.</source>
        <translation>現在分組規則有了自己的比較器，叫做分組比較器。它只看 year。(1990, -8) 已開啟一次呼叫。</translation>
    </message>
    <message>
        <source>What happens to the next key, (1990, 12)?</source>
        <translation>下一個鍵 (1990, 12) 會怎樣？</translation>
    </message>
    <message>
        <source>It opens a new call</source>
        <translation>開啟新的呼叫</translation>
    </message>
    <message>
        <source>It joins the same call</source>
        <translation>加入同一次呼叫</translation>
    </message>
    <message>
        <source>It is thrown away</source>
        <translation>被丟掉</translation>
    </message>
    <message>
        <source>Both keys have the year 1990, so the grouping comparator calls them equal. A new call opens only where the year changes. The order from the sort stays as it is.</source>
        <translation>兩個鍵的年份都是 1990，所以分組比較器判定它們相等。只有年份改變時才會開啟新的呼叫。排好的順序維持不變。</translation>
    </message>
    <message>
        <source>Three years, three calls. This reducer writes the key that its call starts with, and does nothing else.</source>
        <translation>三個年份，三次呼叫。這個 reducer 只寫出呼叫開始時的鍵，其他什麼都不做。</translation>
    </message>
    <message>
        <source>Which of 1990&apos;s records are delivered to the reducer?</source>
        <translation>1990 的哪些記錄會送達 reducer？</translation>
    </message>
    <message>
        <source>Only (1990, -8)</source>
        <translation>只有 (1990, -8)</translation>
    </message>
    <message>
        <source>Only (1990, 27)</source>
        <translation>只有 (1990, 27)</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>三筆都會</translation>
    </message>
    <message>
        <source>Grouping drops nothing. The call starts with the key (1990, -8) and has 3 values, one for each record. This reducer just never asks for them.</source>
        <translation>分組不會丟掉任何記錄。這次呼叫從鍵 (1990, -8) 開始，有 3 個值，每筆記錄一個。只是這個 reducer 從不去讀。</translation>
    </message>
    <message>
        <source>Look at the tags in Group. &quot;opens call&quot; marks the key that a call starts with. &quot;not read&quot; marks a record that was delivered but never fetched. The coldest reading sorts first, so the job writes it without searching.</source>
        <translation>看看「分組」裡的標籤。「開啟呼叫」標示呼叫開始時的鍵。「未讀取」標示已送達卻沒被取出的記錄。最低溫排在最前面，所以作業不必搜尋就能寫出它。</translation>
    </message>
    <message>
        <source>Prove that the other records are there.</source>
        <translation>證明其他記錄都還在。</translation>
    </message>
    <message>
        <source>Write one line for each year: the year, then a list of all its readings.</source>
        <translation>每年寫出一行：先是年份，再列出該年所有的氣溫。</translation>
    </message>
    <message>
        <source>Click the Reduce rule. Make the columns year and list(temp). Watch &quot;not read&quot; turn into &quot;read&quot;.</source>
        <translation>點一下 Reduce 規則。把欄設為 year 和 list(temp)。看「未讀取」變成「已讀取」。</translation>
    </message>
    <message>
        <source>A reducer that writes its first key gets the minimum, unless the sort puts the largest first.</source>
        <translation>寫出第一個鍵的 reducer 會得到最小值，除非排序把最大的放在最前面。</translation>
    </message>
    <message>
        <source>Some tutorials call this job &quot;max temperature&quot;. The key is (year, temp). It sorts by both fields and groups by year, so each year gets one reduce call. The reducer writes the first key of each call.</source>
        <translation>有些教學把這個作業叫做「max temperature」（最高溫）。鍵是 (year, temp)。它依兩個欄位排序、依 year 分組，所以每年一次 reduce 呼叫。reducer 寫出每次呼叫的第一個鍵。</translation>
    </message>
    <message>
        <source>The readings of 1990 are 12, -8 and 27. Read the rules above Sort, Group and Reduce.</source>
        <translation>1990 的氣溫是 12、-8 和 27。請看「排序」、「分組」和 Reduce 上方的規則。</translation>
    </message>
    <message>
        <source>Which reading does this &quot;max&quot; job write for 1990?</source>
        <translation>這個「max」作業會為 1990 寫出哪個氣溫？</translation>
    </message>
    <message>
        <source>The ↑ in the Sort rule means ascending: smallest first. So (1990, -8) opens the call, and the reducer writes it. That is the minimum.</source>
        <translation>排序規則中的 ↑ 表示遞增：最小的在前。所以 (1990, -8) 開啟呼叫，reducer 就寫出它。那是最小值。</translation>
    </message>
    <message>
        <source>The true maximums are 27, 29 and 33. Each is last in its box, tagged &quot;not read&quot;. Hadoop reports no error, because it cannot know what you meant. This reducer compares nothing: the sort alone picks its answer.</source>
        <translation>真正的最大值是 27、29 和 33，都在方框的最後，標著「未讀取」。Hadoop 不會回報錯誤，因為它不知道你的本意。這個 reducer 不做任何比較：答案全由排序決定。</translation>
    </message>
    <message>
        <source>The reducer takes whatever comes first, so put the right record first.</source>
        <translation>reducer 只拿排在最前面的，所以要把對的記錄排到最前面。</translation>
    </message>
    <message>
        <source>Write each year and its hottest reading, with the years still in rising order.</source>
        <translation>寫出每個年份和該年的最高溫，年份仍由小到大。</translation>
    </message>
    <message>
        <source>Click the Sort rule. Flip temp to descending (↓), which is largest first.</source>
        <translation>點一下排序規則。把 temp 反轉為遞減（↓），也就是最大的在前。</translation>
    </message>
    <message>
        <source>With temp descending, 27, 29 and 33 are tagged &quot;opens call&quot;, and the job earns its name. The mapper, the grouping and the reducer are the same as before. Ascending gives the minimum, and descending gives the maximum.</source>
        <translation>temp 改為遞減後，27、29 和 33 標上了「開啟呼叫」，作業總算名副其實。mapper、分組和 reducer 都沒變。遞增得到最小值，遞減得到最大值。</translation>
    </message>
    <message>
        <source>With several reducers, the partitioner must look only at the natural key, or a group is split.</source>
        <translation>有多個 reducer 時，分區器只能看自然鍵，否則群組會被拆開。</translation>
    </message>
    <message>
        <source>This job writes each year&apos;s hottest reading, and with one reducer it is right. Big jobs share the work among several reducers. Each one sorts and groups only its own records, and writes its own file.</source>
        <translation>這個作業寫出每年的最高溫，只有一個 reducer 時結果正確。大型作業會把工作分給多個 reducer。每個只排序、分組自己的記錄，並寫出自己的檔案。</translation>
    </message>
    <message>
        <source>Now there are two. The partitioner picks a reducer for each record. By default it turns the whole key into a number, called a hash. Even hashes go to reducer 0 and odd ones to reducer 1. (1990, 12) has the hash 61702.</source>
        <translation>現在有兩個了。分區器為每筆記錄挑一個 reducer。它預設把整個鍵變成一個數字，叫做雜湊值。偶數送到 reducer 0，奇數送到 reducer 1。(1990, 12) 的雜湊值是 61702。</translation>
    </message>
    <message>
        <source>Two readings of 1990 are in reducer 0. Next is (1990, 27). The hash here is 31 × year + temp.</source>
        <translation>1990 已有兩筆在 reducer 0。下一筆是 (1990, 27)。這裡的雜湊值是 31 × year + temp。</translation>
    </message>
    <message>
        <source>Where does (1990, 27) go?</source>
        <translation>(1990, 27) 會去哪裡？</translation>
    </message>
    <message>
        <source>Reducer 0, with its year</source>
        <translation>reducer 0，跟同年的一起</translation>
    </message>
    <message>
        <source>Reducer 1</source>
        <translation>reducer 1</translation>
    </message>
    <message>
        <source>Both reducers</source>
        <translation>兩個 reducer 都去</translation>
    </message>
    <message>
        <source>31 × 1990 + 27 is 61717, which is odd. The partitioner knows nothing of the Group rule. Because temp is in the hash, one year can go to two places.</source>
        <translation>31 × 1990 + 27 是 61717，是奇數。分區器完全不知道分組規則。因為雜湊值含有 temp，同一年可能被送到兩個地方。</translation>
    </message>
    <message>
        <source>Each reducer writes the hottest reading that it saw. So 1990 gets two answers, 12 and 27, and the job writes 6 lines instead of 3. Grouping cannot join records in different reducers. Hadoop reports no error.</source>
        <translation>每個 reducer 寫出自己看到的最高溫。所以 1990 有 12 和 27 兩個答案，作業寫出 6 行而不是 3 行。分組無法合併不同 reducer 裡的記錄。Hadoop 不會回報錯誤。</translation>
    </message>
    <message>
        <source>The year is the natural key: the part of the key that says which records belong together.</source>
        <translation>year 是自然鍵：鍵裡面表明哪些記錄屬於同一組的部分。</translation>
    </message>
    <message>
        <source>Keep two reducers, and write each year once, with its hottest reading.</source>
        <translation>保留兩個 reducer，每個年份只寫一次，附上該年的最高溫。</translation>
    </message>
    <message>
        <source>Click the Partition rule. Partition by year alone.</source>
        <translation>點一下分區規則。只依 year 分區。</translation>
    </message>
    <message>
        <source>Now all of 1990 meets in one reducer. That is the whole recipe for secondary sort. Put the value in the key. Partition by the natural key. Sort by the natural key, then the value. Group by the natural key.</source>
        <translation>現在 1990 全都到了同一個 reducer。這就是二次排序的完整做法：把值放進鍵；依自然鍵分區；先依自然鍵、再依值排序；依自然鍵分組。</translation>
    </message>
    <message>
        <source>Grouping sees only neighbours</source>
        <translation>分組只看相鄰的鍵</translation>
    </message>
    <message>
        <source>Keys share a reduce call only if the sort puts them next to each other.</source>
        <translation>鍵必須在排序後彼此相鄰，才會共用一次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Each line is a shop, a day and the number of items sold. We want one total for each shop, so the Group rule compares shop. But the Sort rule compares day first. See where Lima&apos;s three records land in the Sort column.</source>
        <translation>每一行是商店、日子和售出件數。我們要每家店一個總數，所以分組規則比較 shop。但排序規則先比較 day。看看 Lima 的三筆記錄落在「排序」欄的哪裡。</translation>
    </message>
    <message>
        <source>Hadoop walks down the sorted records. It compares each key with its neighbour, the key just above. (Lima, 2) has the same shop as (Lima, 1), so it joins that reduce call.</source>
        <translation>Hadoop 沿著排好的記錄往下走，把每個鍵和相鄰的上一個鍵比較。(Lima, 2) 和 (Lima, 1) 的 shop 相同，所以加入那次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>So far there is one call for Lima and one for Oslo. The next key is (Lima, 5).</source>
        <translation>目前 Lima 和 Oslo 各有一次呼叫。下一個鍵是 (Lima, 5)。</translation>
    </message>
    <message>
        <source>Where does it go?</source>
        <translation>它會去哪裡？</translation>
    </message>
    <message>
        <source>Into Lima&apos;s first call</source>
        <translation>進入 Lima 的第一次呼叫</translation>
    </message>
    <message>
        <source>Into Oslo&apos;s call</source>
        <translation>進入 Oslo 的呼叫</translation>
    </message>
    <message>
        <source>It is compared only with its neighbour, (Oslo, 4). The shops differ, so a new call opens. Hadoop never looks back for an earlier Lima.</source>
        <translation>它只和相鄰的 (Oslo, 4) 比較。商店不同，所以開啟新的呼叫。Hadoop 從不回頭找先前的 Lima。</translation>
    </message>
    <message>
        <source>Two shops, but 4 calls. Lima gets the totals 70 and 60 instead of 130, and Hadoop reports no error. Grouping never moves a record. It only cuts the sorted list into pieces.</source>
        <translation>兩家店，卻有 4 次呼叫。Lima 的總數成了 70 和 60，而不是 130，Hadoop 也不會回報錯誤。分組從不移動記錄，只把排好的清單切成幾段。</translation>
    </message>
    <message>
        <source>The fields that you group by must come first in the sort.</source>
        <translation>用來分組的欄位，在排序時必須放在最前面。</translation>
    </message>
    <message>
        <source>Write each shop once, with its total: Lima, then Oslo.</source>
        <translation>每家店只寫一次，附上總數：先 Lima，再 Oslo。</translation>
    </message>
    <message>
        <source>Click the Sort rule. Put shop before day.</source>
        <translation>點一下排序規則。把 shop 移到 day 前面。</translation>
    </message>
    <message>
        <source>The key changes inside reduce()</source>
        <translation>鍵在 reduce() 裡會改變</translation>
    </message>
    <message>
        <source>Each time the reducer fetches a value, Hadoop overwrites the key with that record&apos;s key.</source>
        <translation>reducer 每取出一個值，Hadoop 就用那筆記錄的鍵覆寫目前的鍵。</translation>
    </message>
    <message>
        <source>reduce() is the reducer&apos;s method. Hadoop calls it with one key and the values of one group. But 1990&apos;s group holds three different keys. The call starts with the first, (1990, -8). This reducer fetches each value in turn and writes the key.</source>
        <translation>reduce() 是 reducer 的方法。Hadoop 呼叫它時，傳入一個鍵和一個群組的值。但 1990 的群組有三個不同的鍵。呼叫從第一個 (1990, -8) 開始。這個 reducer 逐一取出值，並寫出鍵。</translation>
    </message>
    <message>
        <source>The values here are empty, because temp is in the key. Still in the same call, the reducer fetches the second value.</source>
        <translation>這裡的值是空的，因為 temp 在鍵裡。在同一次呼叫中，reducer 取出第二個值。</translation>
    </message>
    <message>
        <source>What is the key now?</source>
        <translation>現在的鍵是什麼？</translation>
    </message>
    <message>
        <source>Still (1990, -8)</source>
        <translation>仍是 (1990, -8)</translation>
    </message>
    <message>
        <source>There is just one key object. With each value fetched, Hadoop overwrites it with that record&apos;s key. (Hadoop&apos;s old mapred API does not: there the key stays the first.)</source>
        <translation>鍵物件只有一個。每取出一個值，Hadoop 就用那筆記錄的鍵覆寫它。（Hadoop 舊的 mapred API 不會：鍵一直是第一個。）</translation>
    </message>
    <message>
        <source>That is how 3 calls write 9 different keys. It is useful: the reducer can get each temp from the key, in order, so the mapper need not send it twice. But it is also a trap.</source>
        <translation>所以 3 次呼叫能寫出 9 個不同的鍵。這很有用：reducer 可以依序從鍵取得每個 temp，mapper 不必傳兩次。但這也是個陷阱。</translation>
    </message>
    <message>
        <source>This new reducer is meant to write each year&apos;s coldest reading and a count. It loops over the values to count them, and then writes the key.</source>
        <translation>這個新的 reducer 應該寫出每年的最低溫和筆數。它用迴圈數完所有的值，然後寫出鍵。</translation>
    </message>
    <message>
        <source>What does it write for 1990?</source>
        <translation>它會為 1990 寫出什麼？</translation>
    </message>
    <message>
        <source>After the loop, the key is the group&apos;s last, (1990, 27). So the job writes the hottest reading. To keep the first temp, copy it to a variable before the loop.</source>
        <translation>迴圈結束後，鍵是群組的最後一個 (1990, 27)，所以作業寫出的是最高溫。要留住第一個 temp，請在迴圈前把它複製到變數。</translation>
    </message>
    <message>
        <source>You can also mend it without touching the Java. This reducer writes the last key of each group.</source>
        <translation>不改 Java 也能修好。這個 reducer 寫出的是每個群組的最後一個鍵。</translation>
    </message>
    <message>
        <source>Write each year, its coldest reading and its count.</source>
        <translation>寫出每個年份、該年的最低溫和筆數。</translation>
    </message>
    <message>
        <source>Click the Sort rule. Flip temp to descending (↓), so that the coldest comes last.</source>
        <translation>點一下排序規則。把 temp 反轉為遞減（↓），讓最低溫排在最後。</translation>
    </message>
    <message>
        <source>Top N of each group</source>
        <translation>每個群組的前 N 名</translation>
    </message>
    <message>
        <source>Sort the best records to the front of each group, and the reducer only has to stop after N.</source>
        <translation>把最好的記錄排到各群組最前面，reducer 只要讀完 N 筆就停。</translation>
    </message>
    <message>
        <source>Nine players in three teams have scored points. We want the best two of each team. The mapper puts team and points in the key, so the sort can do the ranking. The player&apos;s name is the value.</source>
        <translation>三支隊伍的九名球員各有得分。我們要每隊的前兩名。mapper 把 team 和 points 放進鍵，讓排序來排名次。球員的名字是值。</translation>
    </message>
    <message>
        <source>The Sort rule orders by team, then by points from high to low. Ivy was on the last line of the input. With 14 points she now leads blue, and Bo follows with 12. Each team&apos;s best players are at its front.</source>
        <translation>排序規則先依 team，再依 points 由高到低。Ivy 原本在輸入的最後一行，現在以 14 分在 blue 隊居首，Bo 以 12 分居次。每隊最好的球員都在最前面。</translation>
    </message>
    <message>
        <source>Grouping by team makes three calls. The reducer writes the first two records of a call, then stops.</source>
        <translation>依 team 分組會有三次呼叫。reducer 寫出每次呼叫的前兩筆記錄就停。</translation>
    </message>
    <message>
        <source>How many lines does the job write?</source>
        <translation>作業會寫出幾行？</translation>
    </message>
    <message>
        <source>Blue and red give two lines each, and gold has only Gus. The other four records are tagged &quot;not read&quot;. The reducer never had to store or compare any points.</source>
        <translation>blue 和 red 各兩行，gold 只有 Gus。其餘四筆記錄標著「未讀取」。reducer 完全不必儲存或比較分數。</translation>
    </message>
    <message>
        <source>Now we take away the grouping comparator. The reducer still stops after two records of a call.</source>
        <translation>現在拿掉分組比較器。reducer 仍然在每次呼叫的兩筆記錄後停止。</translation>
    </message>
    <message>
        <source>How many lines does the job write now?</source>
        <translation>現在作業會寫出幾行？</translation>
    </message>
    <message>
        <source>Grouping falls back on the sort comparator, which tells all nine keys apart. Each call has one record, so the limit of two cuts nothing off.</source>
        <translation>分組改用排序比較器，而它認為九個鍵都不同。每次呼叫只有一筆記錄，所以兩筆的上限不起作用。</translation>
    </message>
    <message>
        <source>Grouping by team is back.</source>
        <translation>現在恢復依 team 分組。</translation>
    </message>
    <message>
        <source>Write the three lowest scorers of each team, lowest first. Keep the columns team, points, player.</source>
        <translation>寫出每隊得分最低的三人，最低的在前。保留 team、points、player 三欄。</translation>
    </message>
    <message>
        <source>Click the Sort rule and flip points. Then click the Reduce rule and change how many records it writes.</source>
        <translation>點一下排序規則，反轉 points。再點一下 Reduce 規則，更改寫出的記錄筆數。</translation>
    </message>
    <message>
        <source>A reduce-side join with a tag</source>
        <translation>用標記做 reduce 端聯結</translation>
    </message>
    <message>
        <source>A tag in the key brings each customer to the reducer ahead of their orders.</source>
        <translation>鍵裡的標記讓每位顧客比自己的訂單先到 reducer。</translation>
    </message>
    <message>
        <source>Two tables are mixed in this input. The tag C marks a customer and O marks an order. Both carry a customer id: Bob is customer 2, and 2 ordered tea. To join them, the mapper makes the key (id, tag).</source>
        <translation>這份輸入混合了兩個資料表。標記 C 代表顧客，O 代表訂單。兩者都有顧客 id：Bob 是 2 號顧客，而 2 號訂了 tea。為了聯結它們，mapper 產生鍵 (id, tag)。</translation>
    </message>
    <message>
        <source>The job sorts by id, then by tag, and groups by id alone. In the input, tea comes before Bob.</source>
        <translation>作業先依 id、再依 tag 排序，並只依 id 分組。在輸入中，tea 在 Bob 前面。</translation>
    </message>
    <message>
        <source>Which value does the call for id 2 get first?</source>
        <translation>id 2 的呼叫會先拿到哪個值？</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>tea</source>
        <translation>tea</translation>
    </message>
    <message>
        <source>It could be either</source>
        <translation>都有可能</translation>
    </message>
    <message>
        <source>The ids are equal, so the tag decides: C sorts before O. Grouping ignores the tag, so Bob and his tea still share one call.</source>
        <translation>id 相等，所以由 tag 決定：C 排在 O 之前。分組不看 tag，所以 Bob 和他的 tea 仍在同一次呼叫。</translation>
    </message>
    <message>
        <source>The reducer takes the first value of a call as the customer, and writes it beside each later value. So Ann is joined to jam and to milk. It remembers one name and no orders, even if Ann has a million.</source>
        <translation>reducer 把呼叫的第一個值當成顧客，寫在之後每個值的旁邊。於是 Ann 聯結到 jam 和 milk。就算 Ann 有一百萬筆訂單，它也只記一個名字，不記訂單。</translation>
    </message>
    <message>
        <source>Now the sort ignores the tag, so records with one id tie. Here they keep their input order. Hadoop promises no order.</source>
        <translation>現在排序不看 tag，所以 id 相同的記錄平手。這裡它們維持輸入順序，但 Hadoop 不保證順序。</translation>
    </message>
    <message>
        <source>What is written for id 2?</source>
        <translation>id 2 會寫出什麼？</translation>
    </message>
    <message>
        <source>Bob tea</source>
        <translation>Bob tea</translation>
    </message>
    <message>
        <source>tea Bob</source>
        <translation>tea Bob</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>什麼都不寫</translation>
    </message>
    <message>
        <source>The job fails</source>
        <translation>作業失敗</translation>
    </message>
    <message>
        <source>Tea arrives first, so the reducer takes it for the customer. No error is raised. Ann&apos;s lines are right only by luck.</source>
        <translation>tea 先到，所以 reducer 把它當成顧客。不會出現任何錯誤。Ann 的那幾行正確只是運氣好。</translation>
    </message>
    <message>
        <source>The tag is sorted again, but customers are now tagged U, for user. The join is broken.</source>
        <translation>tag 又參與排序了，但顧客的標記改成 U（user）。聯結因此出錯。</translation>
    </message>
    <message>
        <source>Mend it, so that each line is a customer, then an item, as in &quot;Ann jam&quot;.</source>
        <translation>請修好它，讓每一行先是顧客、再是商品，例如「Ann jam」。</translation>
    </message>
    <message>
        <source>U sorts after O. Click the Sort rule and flip tag.</source>
        <translation>U 排在 O 之後。點一下排序規則，反轉 tag。</translation>
    </message>
    <message>
        <source>Sessions from a log</source>
        <translation>從日誌切出工作階段</translation>
    </message>
    <message>
        <source>When each user&apos;s clicks arrive in time order, one pass can cut them into sessions.</source>
        <translation>只要每位使用者的點擊依時間順序到達，掃過一遍就能切成工作階段。</translation>
    </message>
    <message>
        <source>Each line is a click: a user and a minute. The log comes from several servers, so it is out of order. We want sessions: runs of one user&apos;s clicks with no pause longer than 30 minutes. The key is (user, minute).</source>
        <translation>每一行是一次點擊：使用者和分鐘。日誌來自多台伺服器，所以順序是亂的。我們要找出工作階段：同一位使用者間隔都不超過 30 分鐘的一連串點擊。鍵是 (user, minute)。</translation>
    </message>
    <message>
        <source>The sort puts ann&apos;s clicks in time order, and grouping by user gives them one call. A pause of over 30 minutes starts a new session.</source>
        <translation>排序把 ann 的點擊依時間排好，依 user 分組讓它們同在一次呼叫。間隔超過 30 分鐘就開始新的工作階段。</translation>
    </message>
    <message>
        <source>How many sessions does ann have?</source>
        <translation>ann 有幾個工作階段？</translation>
    </message>
    <message>
        <source>Her pauses are 20, 25, 50 and 10 minutes. Only the one from 50 to 100 is over 30. So her sessions run from 5 to 50 and from 100 to 110.</source>
        <translation>她的間隔是 20、25、50 和 10 分鐘。只有 50 到 100 那段超過 30。所以她的工作階段是 5 到 50，以及 100 到 110。</translation>
    </message>
    <message>
        <source>Here is the cut. The reducer fetches ann&apos;s fourth value, and the key changes to minute 100. The click before was at 50, so it writes the finished session. It keeps just two numbers: the session&apos;s start and the last click.</source>
        <translation>就在這裡切開。reducer 取出 ann 的第四個值，鍵變成第 100 分鐘。上一次點擊在 50，所以它寫出已結束的工作階段。它只記兩個數字：工作階段的起點和上一次點擊。</translation>
    </message>
    <message>
        <source>Now the sort ignores the minute, and the reducer is unchanged. It meets ann&apos;s clicks as 50, 5, 100, 25, 110. Her first session &quot;starts&quot; at 50 and &quot;ends&quot; at 5. The click before only means something if the sort put it there.</source>
        <translation>現在排序不看 minute，reducer 則沒變。它遇到 ann 的點擊依序是 50, 5, 100, 25, 110。她的第一個工作階段從 50「開始」，在 5「結束」。要先排好序，「上一次點擊」才有意義。</translation>
    </message>
    <message>
        <source>Bring back the time order, and end a session after a pause of over 20 minutes. Keep the columns: user, first minute, last minute.</source>
        <translation>恢復時間順序，並在間隔超過 20 分鐘時結束工作階段。保留這幾欄：使用者、開始分鐘、結束分鐘。</translation>
    </message>
    <message>
        <source>Click the Sort rule and add minute. Then click the Reduce rule and change the 30 in its Java.</source>
        <translation>點一下排序規則，加入 minute。再點一下 Reduce 規則，修改 Java 裡的 30。</translation>
    </message>
    <message>
        <source>Word count, then an inverted index</source>
        <translation>從單字計數到倒排索引</translation>
    </message>
    <message>
        <source>The shuffle that counts words also builds an index of them, once the value says where each was found.</source>
        <translation>只要讓值記下單字的出處，用來計數的 shuffle 也能建立索引。</translation>
    </message>
    <message>
        <source>Each line is a tiny document: its name, then its words. A mapper may emit many records for one line. This one emits each word as a key, with the value 1. Document d3 has just become three records: red, hen and ran.</source>
        <translation>每一行是一份小文件：先是名稱，再是單字。mapper 可以為一行送出多筆記錄。這個 mapper 把每個單字當成鍵送出，值是 1。文件 d3 剛變成三筆記錄：red、hen 和 ran。</translation>
    </message>
    <message>
        <source>Three lines have become eight records. Next they are sorted and grouped by word.</source>
        <translation>三行變成了八筆記錄。接著依 word 排序和分組。</translation>
    </message>
    <message>
        <source>How many times is reduce() called?</source>
        <translation>reduce() 會被呼叫幾次？</translation>
    </message>
    <message>
        <source>Once for each different key: fox, hen, ran and red. The shuffle gathers a word&apos;s 1s from every document. The reducer only adds them up, so red gets 3.</source>
        <translation>每個不同的鍵一次：fox、hen、ran 和 red。shuffle 從所有文件收集同一個單字的 1。reducer 只是把它們加起來，所以 red 得到 3。</translation>
    </message>
    <message>
        <source>Now the value is the document&apos;s name, and the reducer lists the values. That is an inverted index: it tells where a word is found.</source>
        <translation>現在值是文件名稱，reducer 會列出這些值。這就是倒排索引：它指出單字出現在哪裡。</translation>
    </message>
    <message>
        <source>Will red&apos;s list be in the order d1, d2, d3?</source>
        <translation>red 的清單會是 d1, d2, d3 的順序嗎？</translation>
    </message>
    <message>
        <source>Nothing promises that</source>
        <translation>沒有這種保證</translation>
    </message>
    <message>
        <source>Yes, values are sorted</source>
        <translation>會，值會排序</translation>
    </message>
    <message>
        <source>Yes, with one reducer</source>
        <translation>會，只要只有一個 reducer</translation>
    </message>
    <message>
        <source>Only the word is in the key, so red&apos;s three records tie. Here they keep their input order: d2, d3, d1. Hadoop may give any order.</source>
        <translation>鍵裡只有 word，所以 red 的三筆記錄平手。這裡它們維持輸入順序：d2, d3, d1。Hadoop 可能給出任何順序。</translation>
    </message>
    <message>
        <source>Sorted lists are quicker to search.</source>
        <translation>排好序的清單搜尋起來比較快。</translation>
    </message>
    <message>
        <source>Write one line for each word: the word, then its documents in order, as in &quot;red d1,d2,d3&quot;.</source>
        <translation>每個單字寫出一行：先是單字，再依序列出文件，例如「red d1,d2,d3」。</translation>
    </message>
    <message>
        <source>Click the Map rule and move doc into the key. Sort by word, then doc. In the Group rule, group by word alone.</source>
        <translation>點一下 Map 規則，把 doc 移進鍵。先依 word、再依 doc 排序。在分組規則中，只依 word 分組。</translation>
    </message>
    <message>
        <source>With the key (word, doc) and grouping by word, there are still four calls, and every list is in order. The index is word count with a secondary sort. The reducer sorts nothing itself.</source>
        <translation>鍵是 (word, doc) 並依 word 分組時，仍是四次呼叫，而且每份清單都排好了。這個索引就是單字計數加上二次排序。reducer 自己完全不排序。</translation>
    </message>
    <message>
        <source>Total order, and skew</source>
        <translation>全域排序與資料傾斜</translation>
    </message>
    <message>
        <source>A range partitioner puts all the part files in one order, and its split points decide who does the work.</source>
        <translation>範圍分區器讓所有 part 檔連成一個順序，而分割點決定工作由誰來做。</translation>
    </message>
    <message>
        <source>We want one list, sorted by price, from two reducers. The hash sends even prices to reducer 0 and odd ones to reducer 1. Each part file is sorted. But join them, and 50 is followed by 3. No sort runs across reducers.</source>
        <translation>我們要從兩個 reducer 得到一份依價格排序的清單。雜湊把偶數價格送到 reducer 0，奇數送到 reducer 1。每個 part 檔都排好了，但接起來後，50 的後面是 3。排序不會跨 reducer 進行。</translation>
    </message>
    <message>
        <source>Now the Partition rule uses ranges, split at 50. Lower prices go to reducer 0, and higher ones to reducer 1.</source>
        <translation>現在分區規則改用範圍，在 50 分割。較低的價格送到 reducer 0，較高的送到 reducer 1。</translation>
    </message>
    <message>
        <source>The lamp costs exactly 50. Where does it go?</source>
        <translation>lamp 的價格剛好是 50。它會去哪裡？</translation>
    </message>
    <message>
        <source>To reducer 0</source>
        <translation>去 reducer 0</translation>
    </message>
    <message>
        <source>To reducer 1</source>
        <translation>去 reducer 1</translation>
    </message>
    <message>
        <source>To both</source>
        <translation>兩邊都去</translation>
    </message>
    <message>
        <source>A key equal to a split point goes to the higher reducer. That is the rule of Hadoop&apos;s TotalOrderPartitioner.</source>
        <translation>等於分割點的鍵會送到編號較大的 reducer。這是 Hadoop 的 TotalOrderPartitioner 的規則。</translation>
    </message>
    <message>
        <source>Reducer 0 ends at 26, and reducer 1 starts at 50. Read the part files one after the other, and the prices rise from 3 to 95. This is a total order, and no merge is needed.</source>
        <translation>reducer 0 到 26 結束，reducer 1 從 50 開始。依序讀各個 part 檔，價格就從 3 一路升到 95。這就是全域排序，不必再合併。</translation>
    </message>
    <message>
        <source>But the work is split 8 to 2. That is skew: the job waits for its busiest reducer.</source>
        <translation>但工作量是 8 比 2。這就是資料傾斜：作業得等最忙的 reducer。</translation>
    </message>
    <message>
        <source>Keep the total order, and give neither reducer more than 7 records.</source>
        <translation>維持全域排序，並讓每個 reducer 都不超過 7 筆記錄。</translation>
    </message>
    <message>
        <source>Click the Partition rule. Split at a price that about half of the items are below.</source>
        <translation>點一下分區規則。選一個約有半數商品低於它的價格來分割。</translation>
    </message>
    <message>
        <source>A split at 18 gives each reducer five records. 50 was near the middle of the price range, but 18 is the middle of the data. That is why real jobs sample their keys first, and take the split points from the sample.</source>
        <translation>在 18 分割，每個 reducer 各得五筆記錄。50 接近價格範圍的中間，但 18 才是資料的中間。所以實際的作業會先對鍵抽樣，再從樣本取分割點。</translation>
    </message>
    <message>
        <source>Find the bug: one city too many</source>
        <translation>找出錯誤：多了一座城市</translation>
    </message>
    <message>
        <source>A job that passed its test with one reducer fails with two.</source>
        <translation>用一個 reducer 通過測試的作業，用兩個就失敗。</translation>
    </message>
    <message>
        <source>This job should write the lowest temperature of each city. It worked with one reducer. With two, Graz and Oslo find their reducers, but the first Lisbon record stops the job with &quot;Illegal partition&quot;.</source>
        <translation>這個作業應該寫出每座城市的最低溫。只有一個 reducer 時沒問題。改成兩個後，Graz 和 Oslo 都找到了 reducer，但第一筆 Lisbon 記錄讓作業因「Illegal partition」而停止。</translation>
    </message>
    <message>
        <source>Make the job run with two reducers, and write each city with its lowest temperature.</source>
        <translation>讓作業能用兩個 reducer 執行，並寫出每座城市和它的最低溫。</translation>
    </message>
    <message>
        <source>Click the Partition rule. With two reducers it must return 0 or 1. What does Java&apos;s % do with a number below zero?</source>
        <translation>點一下分區規則。有兩個 reducer 時，它必須傳回 0 或 1。Java 的 % 遇到負數會怎樣？</translation>
    </message>
    <message>
        <source>The hash of &quot;Lisbon&quot; is negative, and Java&apos;s % keeps the sign, so the result was -1. Hadoop&apos;s own partitioner clears the sign first: (hash &amp; Integer.MAX_VALUE) % numPartitions. With one reducer the partitioner is never called, so the bug stayed hidden.</source>
        <translation>「Lisbon」的雜湊值是負數，而 Java 的 % 會保留正負號，所以結果是 -1。Hadoop 內建的分區器會先清除符號：(hash &amp; Integer.MAX_VALUE) % numPartitions。只有一個 reducer 時不會呼叫分區器，所以錯誤一直沒被發現。</translation>
    </message>
    <message>
        <source>Find the bug: a debt out of place</source>
        <translation>找出錯誤：排錯位置的債務</translation>
    </message>
    <message>
        <source>A job sorts small balances correctly, but real ones come out in the wrong order.</source>
        <translation>作業能正確排序小額餘額，遇到真實的餘額卻排錯。</translation>
    </message>
    <message>
        <source>This job should list accounts from the lowest balance to the highest. Account F owes two billion, so it should be first. Yet it comes after E, which owns two billion. The job ends without an error.</source>
        <translation>這個作業應該依餘額由低到高列出帳戶。帳戶 F 欠了二十億，應該排第一，卻排在擁有二十億的 E 後面。作業結束時沒有任何錯誤。</translation>
    </message>
    <message>
        <source>Write every balance and its account, from the lowest balance to the highest.</source>
        <translation>寫出每筆餘額和它的帳戶，餘額由低到高。</translation>
    </message>
    <message>
        <source>Click the Sort rule, and work out what it returns for E and F. An int holds at most 2147483647. The Findings tab shows the proof.</source>
        <translation>點一下排序規則，算算它對 E 和 F 傳回什麼。int 最大只到 2147483647。「檢查結果」分頁有證據。</translation>
    </message>
    <message>
        <source>The comparator subtracted. E minus F is four billion, too big for an int, so it wrapped round to -294967296. A negative result means &quot;E first&quot;. Hadoop never checks a comparator. Use Integer.compare, which cannot overflow.</source>
        <translation>比較器用了減法。E 減 F 是四十億，int 裝不下，於是溢位成 -294967296。負的結果表示「E 在前」。Hadoop 從不檢查比較器。請改用不會溢位的 Integer.compare。</translation>
    </message>
    <message>
        <source>Find the bug: the wrong high score</source>
        <translation>找出錯誤：不對的最高分</translation>
    </message>
    <message>
        <source>A job finds the best score of one player and misses it for the others.</source>
        <translation>作業找對了一位玩家的最高分，其他人的卻錯了。</translation>
    </message>
    <message>
        <source>This job should write each player&apos;s best score. It sorts scores from high to low and writes the first key of each call. Bob&apos;s 67 is right. But ann gets 9, although she scored 120, and cy gets 30 in place of 250.</source>
        <translation>這個作業應該寫出每位玩家的最高分。它把分數由高到低排序，並寫出每次呼叫的第一個鍵。Bob 的 67 是對的。但 ann 明明得過 120，結果卻是 9；cy 是 30 而不是 250。</translation>
    </message>
    <message>
        <source>Write one line for each player: the name, then the best score.</source>
        <translation>每位玩家寫出一行：先是名字，再是最高分。</translation>
    </message>
    <message>
        <source>The Sort column has 9, 85, 120 as high to low. What kind of order is that? Click the Input rule and look at the type of each field.</source>
        <translation>「排序」欄把 9, 85, 120 當成由高到低。這是哪種順序？點一下輸入規則，看看每個欄位的型別。</translation>
    </message>
    <message>
        <source>The score was text, which is compared one character at a time. So &quot;9&quot; beat &quot;120&quot;, because 9 comes after 1. Bob&apos;s scores all have two digits, which hid the bug. As an int, an IntWritable in Hadoop, the score sorts by its size.</source>
        <translation>分數原本是文字，而文字是逐字元比較的。因為 9 排在 1 之後，「9」就贏了「120」。Bob 的分數都是兩位數，所以看不出錯誤。改成 int（Hadoop 的 IntWritable）後，分數就依大小排序。</translation>
    </message>
    <message>
        <source>Each Input line is a date and a temperature. The mapper turns a line into a record: a key to file it under, and a value. Line 1 gives the key 1991 and the value 29, shown as 1991 | 29. Press the Right arrow to step, or Space to play.</source>
        <translation>「輸入」的每一行是一個日期和一個溫度。mapper 把一行變成一筆記錄：一個用來歸類的鍵，加上一個值。第 1 行得到鍵 1991 和值 29，顯示為 1991 | 29。按向右鍵走一步，或按空白鍵播放。</translation>
    </message>
    <message>
        <source>What does the &quot;max&quot; job write?</source>
        <translation>「最大值」作業寫出什麼？</translation>
    </message>
    <message>
        <source>Two reducers need a partitioner</source>
        <translation>兩個 reducer 需要分區器</translation>
    </message>
</context>
<context>
    <name>shufflescope::Tr</name>
    <message>
        <source>note</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>To see it: %1</source>
        <translation>重現方式：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正：%1</translation>
    </message>
    <message>
        <source>passed: %1</source>
        <translation>通過：%1</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>…還有 %1 項</translation>
    </message>
    <message>
        <source>%1: there is no column &quot;%2&quot;. %3 The columns are: %4.</source>
        <translation>%1：沒有「%2」這一欄。%3 現有的欄：%4。</translation>
    </message>
    <message>
        <source>%1 needs at least one column.</source>
        <translation>%1 至少需要一欄。</translation>
    </message>
    <message>
        <source>--limit keeps the first rows of each group, so it needs --group.</source>
        <translation>--limit 會保留每個群組的前幾列，所以需要 --group。</translation>
    </message>
    <message>
        <source>Skipped %1 bad lines; the first %2 are listed.</source>
        <translation>已略過 %1 行有誤的資料；僅列出前 %2 行。</translation>
    </message>
    <message>
        <source>Skipped 1 bad line.</source>
        <translation>已略過 1 行有誤的資料。</translation>
    </message>
    <message>
        <source>Skipped %1 bad lines.</source>
        <translation>已略過 %1 行有誤的資料。</translation>
    </message>
    <message>
        <source>On the command line, that is --%1.</source>
        <translation>在命令列上是 --%1。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>--to needs a name that ends in .csv, .tsv, .jsonl or .txt.</source>
        <translation>--to 的名稱必須以 .csv、.tsv、.jsonl 或 .txt 結尾。</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>無法寫入：%1</translation>
    </message>
    <message>
        <source>Only a lesson has scenes.</source>
        <translation>只有課程才有場景。</translation>
    </message>
    <message>
        <source>Shows a MapReduce job step by step.</source>
        <translation>逐步顯示 MapReduce 作業。</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>顯示這個步驟</translation>
    </message>
    <message>
        <source>Draw to a .png, .svg or .pdf file and exit</source>
        <translation>繪製成 .png、.svg 或 .pdf 檔後結束</translation>
    </message>
    <message>
        <source>What --render draws: steps, stages, scenes or worksheet</source>
        <translation>--render 繪製的內容：steps、stages、scenes 或 worksheet</translation>
    </message>
    <message>
        <source>Open this lesson; shufflescope-cli lessons lists them</source>
        <translation>開啟這個課程；可用 shufflescope-cli lessons 列出課程</translation>
    </message>
    <message>
        <source>--step needs a number, or &quot;end&quot;.</source>
        <translation>--step 需要數字或「end」。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>你是指「%1」嗎？</translation>
    </message>
    <message>
        <source>%1 from line %2</source>
        <translation>第 %2 行的 %1</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 失敗</translation>
    </message>
    <message>
        <source>The inputs differ</source>
        <translation>輸入不同</translation>
    </message>
    <message>
        <source>A and B read different text, so their records cannot be matched. Only the output is compared.</source>
        <translation>A 和 B 讀取的文字不同，記錄無法對應，所以只比較輸出。</translation>
    </message>
    <message>
        <source>1 part file</source>
        <translation>1 個 part 檔</translation>
    </message>
    <message>
        <source>%1 part files</source>
        <translation>%1 個 part 檔</translation>
    </message>
    <message>
        <source>The number of reducers differs</source>
        <translation>reducer 數量不同</translation>
    </message>
    <message>
        <source>A has %1 and B has %2.</source>
        <translation>A 有 %1，B 有 %2。</translation>
    </message>
    <message>
        <source>1 record is only in %1</source>
        <translation>1 筆記錄只在 %1 中</translation>
    </message>
    <message>
        <source>%1 records are only in %2</source>
        <translation>%1 筆記錄只在 %2 中</translation>
    </message>
    <message>
        <source>Only %1 emits %2.</source>
        <translation>只有 %1 送出 %2。</translation>
    </message>
    <message>
        <source>1 record goes to another reducer</source>
        <translation>1 筆記錄送到別的 reducer</translation>
    </message>
    <message>
        <source>%1 records go to another reducer</source>
        <translation>%1 筆記錄送到別的 reducer</translation>
    </message>
    <message>
        <source>%1 goes to reducer %2 in A and to reducer %3 in B.</source>
        <translation>%1 在 A 中送到 reducer %2，在 B 中送到 reducer %3。</translation>
    </message>
    <message>
        <source>1 call of A splits in B</source>
        <translation>A 的 1 次呼叫在 B 中被拆開</translation>
    </message>
    <message>
        <source>%1 calls of A split in B</source>
        <translation>A 的 %1 次呼叫在 B 中被拆開</translation>
    </message>
    <message>
        <source>A&apos;s call for %1, with %2, is several calls in B.</source>
        <translation>A 對 %1 的呼叫（有 %2）在 B 中是多次呼叫。</translation>
    </message>
    <message>
        <source>1 call of B merges calls of A</source>
        <translation>B 的 1 次呼叫合併了 A 的呼叫</translation>
    </message>
    <message>
        <source>%1 calls of B merge calls of A</source>
        <translation>B 的 %1 次呼叫合併了 A 的呼叫</translation>
    </message>
    <message>
        <source>B&apos;s call for %1, with %2, is several calls in A.</source>
        <translation>B 對 %1 的呼叫（有 %2）在 A 中是多次呼叫。</translation>
    </message>
    <message>
        <source>1 call of A is regrouped in B</source>
        <translation>A 的 1 次呼叫在 B 中重新分組</translation>
    </message>
    <message>
        <source>%1 calls of A are regrouped in B</source>
        <translation>A 的 %1 次呼叫在 B 中重新分組</translation>
    </message>
    <message>
        <source>A&apos;s call for %1, with %2, is mixed with records of other calls in B.</source>
        <translation>A 對 %1 的呼叫（有 %2）在 B 中和其他呼叫的記錄混在一起。</translation>
    </message>
    <message>
        <source>1 call has its values reordered</source>
        <translation>1 次呼叫的值順序不同</translation>
    </message>
    <message>
        <source>%1 calls have their values reordered</source>
        <translation>%1 次呼叫的值順序不同</translation>
    </message>
    <message>
        <source>A&apos;s call for %1, with %2, gets them in another order in B.</source>
        <translation>A 對 %1 的呼叫（有 %2）在 B 中以不同順序收到這些值。</translation>
    </message>
    <message>
        <source>1 record opens a call only in %1</source>
        <translation>1 筆記錄只在 %1 中開啟呼叫</translation>
    </message>
    <message>
        <source>%1 records open a call only in %2</source>
        <translation>%1 筆記錄只在 %2 中開啟呼叫</translation>
    </message>
    <message>
        <source>%1 opens a call in %2. In %3 it is a later value of a call.</source>
        <translation>%1 在 %2 中開啟呼叫，在 %3 中則是某次呼叫後面的值。</translation>
    </message>
    <message>
        <source>1 line is only in %1</source>
        <translation>1 行只在 %1 中</translation>
    </message>
    <message>
        <source>%1 lines are only in %2</source>
        <translation>%1 行只在 %2 中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is line %2 of %3 in %4, and has no match in %5.</source>
        <translation>「%1」是 %4 中 %3 的第 %2 行，在 %5 中沒有對應的行。</translation>
    </message>
    <message>
        <source>1 line is in another part file</source>
        <translation>1 行在別的 part 檔</translation>
    </message>
    <message>
        <source>%1 lines are in another part file</source>
        <translation>%1 行在別的 part 檔</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is line %2 of %3 in %4. %5 writes it to another part file.</source>
        <translation>「%1」是 %4 中 %3 的第 %2 行。%5 把它寫到別的 part 檔。</translation>
    </message>
    <message>
        <source>1 line is in another order</source>
        <translation>1 行的順序不同</translation>
    </message>
    <message>
        <source>%1 lines are in another order</source>
        <translation>%1 行的順序不同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is line %2 of %3 in %4. %5 writes it elsewhere in that file.</source>
        <translation>「%1」是 %4 中 %3 的第 %2 行。%5 把它寫在該檔的其他位置。</translation>
    </message>
    <message>
        <source>1 value</source>
        <translation>1 個值</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 個值</translation>
    </message>
    <message>
        <source>Both jobs fail, so there is no output to compare.</source>
        <translation>兩個作業都失敗，沒有輸出可比較。</translation>
    </message>
    <message>
        <source>%1 fails, so there is no output to compare.</source>
        <translation>%1 失敗，沒有輸出可比較。</translation>
    </message>
    <message>
        <source>No difference: A and B make the same reduce calls and write the same lines.</source>
        <translation>沒有差異：A 和 B 的 reduce 呼叫相同，寫出的行也相同。</translation>
    </message>
    <message>
        <source>A and B write different lines.</source>
        <translation>A 和 B 寫出的行不同。</translation>
    </message>
    <message>
        <source>A and B write the same lines, but not in the same places.</source>
        <translation>A 和 B 寫出的行相同，但位置不同。</translation>
    </message>
    <message>
        <source>A and B write the same lines, but get there differently.</source>
        <translation>A 和 B 寫出的行相同，但過程不同。</translation>
    </message>
    <message>
        <source>Clear the sign with &amp; Integer.MAX_VALUE</source>
        <translation>用 &amp; Integer.MAX_VALUE 清除符號</translation>
    </message>
    <message>
        <source>Keep the partition in range with Math.floorMod</source>
        <translation>用 Math.floorMod 讓分區不超出範圍</translation>
    </message>
    <message>
        <source>Illegal partition</source>
        <translation>不合法的分區</translation>
    </message>
    <message>
        <source>The job fails and writes nothing.</source>
        <translation>作業會失敗，不寫出任何內容。</translation>
    </message>
    <message>
        <source>With %1 reducers, %2 gets partition %3, but only 0 to %4 exist.</source>
        <translation>有 %1 個 reducer 時，%2 得到分區 %3，但分區只有 0 到 %4。</translation>
    </message>
    <message>
        <source>With %1 reducers, %2 gets no partition: %3</source>
        <translation>有 %1 個 reducer 時，%2 得不到分區：%3</translation>
    </message>
    <message>
        <source>Math.abs leaves Integer.MIN_VALUE negative.</source>
        <translation>Integer.MIN_VALUE 經過 Math.abs 仍是負數。</translation>
    </message>
    <message>
        <source>In Java, the remainder of a negative number is negative.</source>
        <translation>在 Java 中，負數的餘數是負的。</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop never calls the partitioner. With %1, the job fails and writes nothing.</source>
        <translation>只有一個 reducer 時，Hadoop 不會呼叫分區器。有 %1 個時，作業會失敗，不寫出任何內容。</translation>
    </message>
    <message>
        <source>The job runs now, but with %1 reducers it fails and writes nothing.</source>
        <translation>作業現在能執行，但有 %1 個 reducer 時會失敗，不寫出任何內容。</translation>
    </message>
    <message>
        <source>Every partition is legal, at any number of reducers.</source>
        <translation>不論有幾個 reducer，每個分區都合法。</translation>
    </message>
    <message>
        <source>Every partition is legal, at 1 to %1 reducers.</source>
        <translation>有 1 到 %1 個 reducer 時，每個分區都合法。</translation>
    </message>
    <message>
        <source>Every partition is legal, at %1 reducers.</source>
        <translation>有 %1 個 reducer 時，每個分區都合法。</translation>
    </message>
    <message>
        <source>The sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>The grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 等於 %2</translation>
    </message>
    <message>
        <source>%1 differs from %2</source>
        <translation>%1 不等於 %2</translation>
    </message>
    <message>
        <source>%1 comes before %2</source>
        <translation>%1 在 %2 之前</translation>
    </message>
    <message>
        <source>%1 comes after %2</source>
        <translation>%1 在 %2 之後</translation>
    </message>
    <message>
        <source>%1 says that %2 differs from itself: it returns %3, not 0.</source>
        <translation>%1認為 %2 不等於它自己：傳回 %3，而不是 0。</translation>
    </message>
    <message>
        <source>%1 says that %2, but also that %3.</source>
        <translation>%1認為 %2，卻又認為 %3。</translation>
    </message>
    <message>
        <source>%1 says that %2 and that %3, but also that %4.</source>
        <translation>%1認為 %2，且 %3，卻又認為 %4。</translation>
    </message>
    <message>
        <source>%1 is consistent on all the keys of this input.</source>
        <translation>%1對這份輸入的所有鍵都前後一致。</translation>
    </message>
    <message>
        <source>%1 did not contradict itself on a sample of the pairs of %2 keys.</source>
        <translation>從 %2 個鍵中抽樣配對，%1沒有自相矛盾。</translation>
    </message>
    <message>
        <source>The sort comparator contradicts itself</source>
        <translation>排序比較器自相矛盾</translation>
    </message>
    <message>
        <source>The grouping comparator contradicts itself</source>
        <translation>分組比較器自相矛盾</translation>
    </message>
    <message>
        <source>No order agrees with all its answers. Hadoop reports nothing, and the order of the output depends on which keys happen to be compared.</source>
        <translation>沒有任何順序能符合它所有的答案。Hadoop 不會回報，輸出的順序取決於剛好比較了哪些鍵。</translation>
    </message>
    <message>
        <source>Records with the same key get separate reduce calls, so a group is never whole.</source>
        <translation>鍵相同的記錄會分到不同的 reduce 呼叫，所以群組永遠不完整。</translation>
    </message>
    <message>
        <source>Where a reduce call ends depends on which keys happen to be neighbours.</source>
        <translation>reduce 呼叫在哪裡結束，取決於哪些鍵剛好相鄰。</translation>
    </message>
    <message>
        <source>The sort comparator groups too, so records with the same key get separate reduce calls.</source>
        <translation>排序比較器也負責分組，所以鍵相同的記錄會分到不同的 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Use compare() in place of the subtraction</source>
        <translation>用 compare() 取代減法</translation>
    </message>
    <message>
        <source>Group by %1</source>
        <translation>依 %1 分組</translation>
    </message>
    <message>
        <source>%1 with the value %2</source>
        <translation>%1（值為 %2）</translation>
    </message>
    <message>
        <source>The key changes during the loop</source>
        <translation>鍵在迴圈中改變</translation>
    </message>
    <message>
        <source>The reducer reads key.%1 after its loop, but Hadoop overwrites the key as each value is read: the call that opens with %2 goes on to %3.</source>
        <translation>reducer 在迴圈之後讀取 key.%1，但每讀一個值，Hadoop 就會覆寫鍵：從 %2 開始的呼叫會變到 %3。</translation>
    </message>
    <message>
        <source>After the loop, key.%1 is that of the last value read. To write the first, %2, copy it before the loop.</source>
        <translation>迴圈之後，key.%1 屬於最後讀到的值。要寫出第一個（%2），請在迴圈前先複製。</translation>
    </message>
    <message>
        <source>After its loop, the reducer reads no key field that varies within a group.</source>
        <translation>reducer 在迴圈之後，沒有讀取會在群組內變動的鍵欄位。</translation>
    </message>
    <message>
        <source>Grouping by %1 would not change the output.</source>
        <translation>依 %1 分組不會改變輸出。</translation>
    </message>
    <message>
        <source>No grouping comparator</source>
        <translation>沒有分組比較器</translation>
    </message>
    <message>
        <source>%1 and %2 have the same %3, which the job partitions by, but they get separate reduce calls: without a grouping comparator, the sort comparator groups too.</source>
        <translation>%1 和 %2 的 %3 相同，作業也依此分區，但它們分到不同的 reduce 呼叫：沒有分組比較器時，排序比較器也負責分組。</translation>
    </message>
    <message>
        <source>The number of lines is %1. Grouped by %2, it would be %3.</source>
        <translation>目前有 %1 行。若依 %2 分組，會是 %3 行。</translation>
    </message>
    <message>
        <source>The job writes %1. Grouped by %2, it would write %3.</source>
        <translation>作業寫出 %1。若依 %2 分組，會寫出 %3。</translation>
    </message>
    <message>
        <source>Group by %1, and sort by it first</source>
        <translation>依 %1 分組，並優先依它排序</translation>
    </message>
    <message>
        <source>The part files are not in one order</source>
        <translation>各 part 檔沒有連成一個順序</translation>
    </message>
    <message>
        <source>Reducer %1 ends with %2, but reducer %3 starts with %4, which sorts before it.</source>
        <translation>reducer %1 以 %2 結束，但 reducer %3 卻以排在它之前的 %4 開始。</translation>
    </message>
    <message>
        <source>Each part file is sorted, but joined end to end they are not.</source>
        <translation>每個 part 檔都已排序，但頭尾相接後就不是了。</translation>
    </message>
    <message>
        <source>The part files are in one order, from the first to the last.</source>
        <translation>各 part 檔從第一個到最後一個連成一個順序。</translation>
    </message>
    <message>
        <source>Read %1 as %2</source>
        <translation>把 %1 讀成 %2</translation>
    </message>
    <message>
        <source>Parse %1 in the sort comparator</source>
        <translation>在排序比較器中把 %1 解析成數字</translation>
    </message>
    <message>
        <source>No field of numbers is misordered as text.</source>
        <translation>沒有數字欄位因為被當成文字而排錯。</translation>
    </message>
    <message>
        <source>No field of numbers was misordered as text in a sample of the pairs of keys.</source>
        <translation>在抽樣的鍵配對中，沒有數字欄位因為被當成文字而排錯。</translation>
    </message>
    <message>
        <source>Numbers are sorted as text</source>
        <translation>數字被當成文字排序</translation>
    </message>
    <message>
        <source>%1 holds only numbers, but it is compared as text, character by character: %2 counts as less than %3.</source>
        <translation>%1 只含數字，卻被當成文字逐字元比較：%2 被視為小於 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 are sorted the wrong way round, so the first record need not have the least or the greatest %3.</source>
        <translation>%1 和 %2 的順序排反了，所以第一筆記錄的 %3 未必是最小或最大的。</translation>
    </message>
    <message>
        <source>Keep ties in input order</source>
        <translation>平手時維持輸入順序</translation>
    </message>
    <message>
        <source>Reverse the ties</source>
        <translation>反轉平手的順序</translation>
    </message>
    <message>
        <source>Shuffle the ties</source>
        <translation>打亂平手的順序</translation>
    </message>
    <message>
        <source>Move %1 into the key and sort by it</source>
        <translation>把 %1 移進鍵並依它排序</translation>
    </message>
    <message>
        <source>The output does not depend on the order of tied records.</source>
        <translation>輸出不受平手記錄的順序影響。</translation>
    </message>
    <message>
        <source>The output was the same in a sample of other orders of tied records.</source>
        <translation>抽樣改變平手記錄的順序後，輸出都相同。</translation>
    </message>
    <message>
        <source>The order of lines depends on ties</source>
        <translation>行的順序取決於平手的記錄</translation>
    </message>
    <message>
        <source>The result depends on the order of ties</source>
        <translation>結果取決於平手的順序</translation>
    </message>
    <message>
        <source>The sort calls two records equal: %1, and %2. Hadoop promises no order for such ties.</source>
        <translation>排序判定這兩筆記錄相等：%1 和 %2。Hadoop 不保證平手時的順序。</translation>
    </message>
    <message>
        <source>In another order the job fails: %1</source>
        <translation>換個順序，作業就會失敗：%1</translation>
    </message>
    <message>
        <source>The same lines are written, but %1 and %2 can change places.</source>
        <translation>寫出的行相同，但 %1 和 %2 可能互換位置。</translation>
    </message>
    <message>
        <source>The job writes %1 now, and %2 in another order. On a cluster that can change from run to run.</source>
        <translation>作業現在寫出 %1，換個順序則寫出 %2。在叢集上，每次執行都可能不同。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>（無）</translation>
    </message>
    <message>
        <source>Use %1 reducers</source>
        <translation>使用 %1 個 reducer</translation>
    </message>
    <message>
        <source>Partition by ranges of %1</source>
        <translation>依 %1 的範圍分區</translation>
    </message>
    <message>
        <source>Partition by the hash of %1</source>
        <translation>依 %1 的雜湊值分區</translation>
    </message>
    <message>
        <source>The sort keeps the keys of every group together.</source>
        <translation>排序讓每個群組的鍵都排在一起。</translation>
    </message>
    <message>
        <source>No group was scattered in a sample of the pairs of keys.</source>
        <translation>在抽樣的鍵配對中，沒有群組被打散。</translation>
    </message>
    <message>
        <source>The sort scatters a group</source>
        <translation>排序打散了群組</translation>
    </message>
    <message>
        <source>%1 and %3 belong to one group, but the sort puts %2 between them, and Hadoop groups only neighbours.</source>
        <translation>%1 和 %3 屬於同一個群組，但排序把 %2 放在兩者之間，而 Hadoop 只把相鄰的鍵分成一組。</translation>
    </message>
    <message>
        <source>There are %1 reduce calls where %2 would do, and each sees only a piece of its group.</source>
        <translation>原本 %2 次 reduce 呼叫就夠，現在卻有 %1 次，每次只看到群組的一部分。</translation>
    </message>
    <message>
        <source>Sort by the grouping comparator first</source>
        <translation>先依分組比較器排序</translation>
    </message>
    <message>
        <source>No reducer is idle, and the busiest gets %1 of the %2 records.</source>
        <translation>沒有閒置的 reducer，最忙的收到 %2 筆記錄中的 %1 筆。</translation>
    </message>
    <message>
        <source>The reducers&apos; loads are uneven</source>
        <translation>各 reducer 的負載不均</translation>
    </message>
    <message>
        <source>Reducer %1 gets %2 of the %3 records, such as %4.</source>
        <translation>reducer %1 收到 %3 筆記錄中的 %2 筆，例如 %4。</translation>
    </message>
    <message>
        <source>The lines are the same, but the job takes as long as its busiest reducer.</source>
        <translation>寫出的行不變，但作業要等最忙的 reducer 做完。</translation>
    </message>
    <message>
        <source>Reducer %1 gets no records.</source>
        <translation>reducer %1 沒有收到記錄。</translation>
    </message>
    <message>
        <source>%1 of the %2 reducers get no records.</source>
        <translation>%2 個 reducer 中有 %1 個沒有收到記錄。</translation>
    </message>
    <message>
        <source>A reducer without records still starts, and leaves a part file.</source>
        <translation>沒有記錄的 reducer 仍會啟動，並留下一個 part 檔。</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>依 %1 排序</translation>
    </message>
    <message>
        <source>Partition by the hash of what the grouping compares</source>
        <translation>依分組所比較內容的雜湊值分區</translation>
    </message>
    <message>
        <source>group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Every %1 reaches one reducer, at any number of reducers.</source>
        <translation>不論有幾個 reducer，每個 %1 都只送到一個 reducer。</translation>
    </message>
    <message>
        <source>at 1 to %1 reducers</source>
        <translation>有 1 到 %1 個 reducer 時</translation>
    </message>
    <message>
        <source>with these split points</source>
        <translation>使用這些分割點時</translation>
    </message>
    <message>
        <source>Every %1 reaches one reducer, %2.</source>
        <translation>%2，每個 %1 都只送到一個 reducer。</translation>
    </message>
    <message>
        <source>No group was split in a sample of the pairs of keys, %1.</source>
        <translation>%1，抽樣的鍵配對中沒有群組被拆開。</translation>
    </message>
    <message>
        <source>A group is split between reducers</source>
        <translation>群組被拆到不同的 reducer</translation>
    </message>
    <message>
        <source>%1 and %2 belong to one group, but with %3 reducers the partitioner sends them to reducers %4 and %5.</source>
        <translation>%1 和 %2 屬於同一個群組，但有 %3 個 reducer 時，分區器把它們送到 reducer %4 和 %5。</translation>
    </message>
    <message>
        <source>One group is reduced in pieces, and each piece writes its own result.</source>
        <translation>有一個群組被分成幾段處理，每段各自寫出結果。</translation>
    </message>
    <message>
        <source>%1 groups are reduced in pieces, and each piece writes its own result.</source>
        <translation>有 %1 個群組被分成幾段處理，每段各自寫出結果。</translation>
    </message>
    <message>
        <source>Nothing shows now, but it will with %1 reducers. %2</source>
        <translation>現在看不出問題，但有 %1 個 reducer 時就會出現。%2</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: in &quot;%2&quot;, the mark may start decimals or group thousands. Set input.decimal to &quot;.&quot; or &quot;,&quot;.</source>
        <translation>欄位「%1」：「%2」中的符號可能是小數點，也可能是千分位。請把 input.decimal 設為 &quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: &quot;%2&quot; is too large for an int. Make the field a long.</source>
        <translation>欄位「%1」：「%2」超出 int 的範圍。請把欄位改為 long。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: &quot;%2&quot; is too large for a long.</source>
        <translation>欄位「%1」：「%2」超出 long 的範圍。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: &quot;%2&quot; is not a date.</source>
        <translation>欄位「%1」：「%2」不是日期。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: &quot;%2&quot; is not a number.</source>
        <translation>欄位「%1」：「%2」不是數字。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: &quot;%2&quot; is not a whole number.</source>
        <translation>欄位「%1」：「%2」不是整數。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for a title, and the rows start below line %2. If that is wrong, set input.skip or input.header.</source>
        <translation>「%1」被當成標題，資料列從第 %2 行之後開始。如果不對，請設定 input.skip 或 input.header。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number or a date, so &quot;%2&quot; sorts as text: 10 comes before 9.</source>
        <translation>「%1」不是數字或日期，所以「%2」會當成文字排序：10 排在 9 之前。</translation>
    </message>
    <message>
        <source>This is not a text file. Save a spreadsheet as CSV first; for UTF-16 text without a byte order mark, set input.encoding.</source>
        <translation>這不是文字檔。試算表請先存成 CSV；若是沒有位元組順序標記的 UTF-16 文字，請設定 input.encoding。</translation>
    </message>
    <message>
        <source>This file has more than the limit of %1 columns.</source>
        <translation>這個檔案超過 %1 欄的上限。</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; has the unknown letter %2. Write it like dd/MM/yyyy HH:mm:ss.</source>
        <translation>日期樣式「%1」含有不明的字母 %2。請寫成 dd/MM/yyyy HH:mm:ss 這樣的形式。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot; reads group %2, which the pattern does not have.</source>
        <translation>欄位「%1」要讀取群組 %2，但樣式中沒有這個群組。</translation>
    </message>
    <message>
        <source>This line is longer than the limit of 16 MB: &quot;%1&quot;</source>
        <translation>這一行超過 16 MB 的上限：「%1」</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text. Set input.encoding to the encoding that the file was saved in, such as Windows-1252, Big5 or GBK.</source>
        <translation>「%1」不是 UTF-8 文字。請把 input.encoding 設為存檔時的編碼，例如 Windows-1252、Big5 或 GBK。</translation>
    </message>
    <message>
        <source>The pattern does not match &quot;%1&quot;.</source>
        <translation>樣式與「%1」不符。</translation>
    </message>
    <message>
        <source>A quote is opened and not closed in: %1</source>
        <translation>引號沒有結束：%1</translation>
    </message>
    <message>
        <source>Text follows a closing quote in: %1</source>
        <translation>結束引號後面還有文字：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 columns, and the header has %3. A cell that holds the separator needs quotes.</source>
        <translation>「%1」有 %2 欄，但標題列有 %3 欄。含有分隔符號的儲存格需要加引號。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot; needs characters %2 to %3, and &quot;%4&quot; is too short.</source>
        <translation>欄位「%1」需要字元 %2 到 %3，但「%4」太短。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot; needs column %2, and &quot;%3&quot; has only %4 when cut at &quot;%5&quot;.</source>
        <translation>欄位「%1」需要欄 %2，但「%3」以「%5」切開後只有 %4 欄。</translation>
    </message>
    <message>
        <source>This file changed while it was being read.</source>
        <translation>這個檔案在讀取期間被更改了。</translation>
    </message>
    <message>
        <source>Input path does not exist: %1</source>
        <translation>輸入路徑不存在：%1</translation>
    </message>
    <message>
        <source>Not a file: %1. Folders inside an input folder are not read; list each one in input.path.</source>
        <translation>不是檔案：%1。不會讀取輸入資料夾裡的子資料夾；請在 input.path 中逐一列出。</translation>
    </message>
    <message>
        <source>The pattern is not valid: %1</source>
        <translation>樣式無效：%1</translation>
    </message>
    <message>
        <source>The input has more than the limit of %1 lines.</source>
        <translation>輸入超過 %1 行的上限。</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. %2</source>
        <translation>沒有「%1」這個方法。%2</translation>
    </message>
    <message>
        <source>a raw-byte comparator: paste the compare method that takes two keys</source>
        <translation>原始位元組比較器：請貼上接受兩個鍵的 compare 方法</translation>
    </message>
    <message>
        <source>the context&apos;s %1, only its write</source>
        <translation>context 的 %1，只能用它的 write</translation>
    </message>
    <message>
        <source>equals cannot compare a value of the type %1 here.</source>
        <translation>equals 在這裡無法比較 %1 型別的值。</translation>
    </message>
    <message>
        <source>%1 has no method &quot;%2&quot;. Read the values once, with for (Value v : values).</source>
        <translation>%1 沒有「%2」方法。請用 for (Value v : values) 把值讀取一遍。</translation>
    </message>
    <message>
        <source>the group has no more values.</source>
        <translation>群組已經沒有值了。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a variable&apos;s name.</source>
        <translation>「%1」不能當作變數名稱。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is already declared.</source>
        <translation>變數「%1」已經宣告過了。</translation>
    </message>
    <message>
        <source>A for-each loop goes over the values or an array, not over %1.</source>
        <translation>for-each 迴圈只能走訪 values 或陣列，不能走訪 %1。</translation>
    </message>
    <message>
        <source>A switch works on an int, a char or a String, not on %1.</source>
        <translation>switch 適用於 int、char 或 String，不適用於 %1。</translation>
    </message>
    <message>
        <source>One switch cannot mix &quot;case …:&quot; and &quot;case … -&gt;&quot;.</source>
        <translation>同一個 switch 不能混用「case …:」和「case … -&gt;」。</translation>
    </message>
    <message>
        <source>This switch already has a default.</source>
        <translation>這個 switch 已經有 default。</translation>
    </message>
    <message>
        <source>A case needs a constant.</source>
        <translation>case 需要常數。</translation>
    </message>
    <message>
        <source>This switch already has the case %1.</source>
        <translation>這個 switch 已經有 case %1。</translation>
    </message>
    <message>
        <source>A switch that gives a value needs a default.</source>
        <translation>會產生值的 switch 需要 default。</translation>
    </message>
    <message>
        <source>statements in a switch that gives a value: write &quot;case … -&gt; value;&quot;</source>
        <translation>會產生值的 switch 中的陳述式：請寫成「case … -&gt; value;」</translation>
    </message>
    <message>
        <source>%1 has the type %2, which needs a cast to become %3.</source>
        <translation>%1 的型別是 %2，需要強制轉型才能成為 %3。</translation>
    </message>
    <message>
        <source>%1 has the type %2, but %3 is needed here.</source>
        <translation>%1 的型別是 %2，但這裡需要 %3。</translation>
    </message>
    <message>
        <source>%1 gives no value.</source>
        <translation>%1 不會產生值。</translation>
    </message>
    <message>
        <source>%1 has the type %2, which cannot be cast to %3.</source>
        <translation>%1 的型別是 %2，無法轉型為 %3。</translation>
    </message>
    <message>
        <source>index %1 is out of bounds for length %2.</source>
        <translation>索引 %1 超出範圍，長度為 %2。</translation>
    </message>
    <message>
        <source>%1 has the type %2, which is not an array.</source>
        <translation>%1 的型別是 %2，不是陣列。</translation>
    </message>
    <message>
        <source>Single quotes hold one character. Put a String in double quotes.</source>
        <translation>單引號只能放一個字元。String 請用雙引號。</translation>
    </message>
    <message>
        <source>Values in braces need an array type, such as String[].</source>
        <translation>大括號中的值需要陣列型別，例如 String[]。</translation>
    </message>
    <message>
        <source>&quot;this&quot;</source>
        <translation>「this」</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;. Did you mean &quot;%2.%1&quot;?</source>
        <translation>沒有「%1」這個變數。你是指「%2.%1」嗎？</translation>
    </message>
    <message>
        <source>There is no variable or field &quot;%1&quot;. %2</source>
        <translation>沒有「%1」這個變數或欄位。%2</translation>
    </message>
    <message>
        <source>%1 has no field &quot;%2&quot;. A method needs () after its name.</source>
        <translation>%1 沒有「%2」欄位。方法名稱後面要加 ()。</translation>
    </message>
    <message>
        <source>One choice has the type %1 and another has the type %2.</source>
        <translation>一個分支的型別是 %1，另一個卻是 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Copy it to a variable first.</source>
        <translation>%1 不能更改。請先複製到變數。</translation>
    </message>
    <message>
        <source>A job&apos;s Java cannot use %1.</source>
        <translation>作業的 Java 不能使用 %1。</translation>
    </message>
    <message>
        <source>%1 is null. Test it with == null first.</source>
        <translation>%1 是 null。請先用 == null 檢查。</translation>
    </message>
    <message>
        <source>It is a field of the value.</source>
        <translation>它是值的欄位。</translation>
    </message>
    <message>
        <source>It is a field of the key.</source>
        <translation>它是鍵的欄位。</translation>
    </message>
    <message>
        <source>The key has no field &quot;%1&quot;. %2</source>
        <translation>鍵沒有「%1」欄位。%2</translation>
    </message>
    <message>
        <source>The value has no field &quot;%1&quot;. %2</source>
        <translation>值沒有「%1」欄位。%2</translation>
    </message>
    <message>
        <source>%1 has no method &quot;%2&quot; that takes these arguments. %3</source>
        <translation>%1 沒有接受這些引數的「%2」方法。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a conversion that a job&apos;s Java has.</source>
        <translation>作業的 Java 不支援「%1」這種格式轉換。</translation>
    </message>
    <message>
        <source>%1 cannot show a value of the type %2.</source>
        <translation>%1 無法顯示 %2 型別的值。</translation>
    </message>
    <message>
        <source>there is no argument for %1.</source>
        <translation>%1 沒有對應的引數。</translation>
    </message>
    <message>
        <source>The code took too many steps in one call. Is there a loop that never ends?</source>
        <translation>程式碼在一次呼叫中執行了太多步。是不是有無窮迴圈？</translation>
    </message>
    <message>
        <source>This comment has no closing */.</source>
        <translation>這段註解缺少結尾的 */。</translation>
    </message>
    <message>
        <source>Expected %1, but the code ends.</source>
        <translation>預期是 %1，但程式碼已結束。</translation>
    </message>
    <message>
        <source>Expected %1, but found &quot;%2&quot;.</source>
        <translation>預期是 %1，卻遇到「%2」。</translation>
    </message>
    <message>
        <source>the code holds more than %1 MB of memory. Does something grow without end?</source>
        <translation>程式碼佔用超過 %1 MB 的記憶體。是不是有東西不斷變大？</translation>
    </message>
    <message>
        <source>a string needs more than %1 MB of memory. Does it grow without end?</source>
        <translation>有個字串需要超過 %1 MB 的記憶體。它是不是不斷變長？</translation>
    </message>
    <message>
        <source>A job&apos;s Java has no method %1. %2</source>
        <translation>作業的 Java 沒有 %1 方法。%2</translation>
    </message>
    <message>
        <source>%1 cannot take (%2).</source>
        <translation>%1 不接受 (%2)。</translation>
    </message>
    <message>
        <source>integer overflow.</source>
        <translation>整數溢位。</translation>
    </message>
    <message>
        <source>A job&apos;s Java has no %1.%2. %3</source>
        <translation>作業的 Java 沒有 %1.%2。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as %2.</source>
        <translation>「%1」無法讀成 %2。</translation>
    </message>
    <message>
        <source>division by zero.</source>
        <translation>除以零。</translation>
    </message>
    <message>
        <source>%1 is not a valid number.</source>
        <translation>%1 不是有效的數字。</translation>
    </message>
    <message>
        <source>float: use double</source>
        <translation>float：請改用 double</translation>
    </message>
    <message>
        <source>%1 is too large for a long.</source>
        <translation>%1 超出 long 的範圍。</translation>
    </message>
    <message>
        <source>%1 is too large for an int. Put an L after it.</source>
        <translation>%1 超出 int 的範圍。請在後面加上 L。</translation>
    </message>
    <message>
        <source>%1 does not work on Strings. Write a.compareTo(b) %1 0.</source>
        <translation>%1 不能用於 String。請寫成 a.compareTo(b) %1 0。</translation>
    </message>
    <message>
        <source>%1 does not work on %2 and %3.</source>
        <translation>%1 不能用於 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 does not work on %2.</source>
        <translation>%1 不能用於 %2。</translation>
    </message>
    <message>
        <source>%1 asks whether two Strings are one object, not whether their text is the same. Write %2a.equals(b).</source>
        <translation>%1 判斷的是兩個 String 是否為同一個物件，而不是文字是否相同。請寫成 %2a.equals(b)。</translation>
    </message>
    <message>
        <source>%1 milliseconds is not a date in the years 0 to 9999.</source>
        <translation>%1 毫秒不是 0 到 9999 年之間的日期。</translation>
    </message>
    <message>
        <source>Only a mapper can call emit. A reducer calls write.</source>
        <translation>只有 mapper 能呼叫 emit。reducer 要呼叫 write。</translation>
    </message>
    <message>
        <source>Only a reducer and its cleanup can call write. A mapper calls emit.</source>
        <translation>只有 reducer 和它的 cleanup 能呼叫 write。mapper 要呼叫 emit。</translation>
    </message>
    <message>
        <source>emit takes one value for each of map.fields (%1), but is given %2.</source>
        <translation>map.fields（%1）的每個欄位都要給 emit 一個值，但它收到 %2 個。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>型別</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>a statement</source>
        <translation>陳述式</translation>
    </message>
    <message>
        <source>a method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>&quot;case&quot;, &quot;default&quot; or &quot;}&quot;</source>
        <translation>「case」、「default」或「}」</translation>
    </message>
    <message>
        <source>&quot;while&quot;</source>
        <translation>「while」</translation>
    </message>
    <message>
        <source>the end of the code</source>
        <translation>程式碼的結尾</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>lambdas</source>
        <translation>lambda 運算式</translation>
    </message>
    <message>
        <source>method references</source>
        <translation>方法參考</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>text blocks</source>
        <translation>文字區塊</translation>
    </message>
    <message>
        <source>arrays of arrays</source>
        <translation>陣列的陣列</translation>
    </message>
    <message>
        <source>anonymous classes</source>
        <translation>匿名類別</translation>
    </message>
    <message>
        <source>methods declared among statements</source>
        <translation>在陳述式之間宣告的方法</translation>
    </message>
    <message>
        <source>The closing %1 is missing on this line.</source>
        <translation>這一行缺少結尾的 %1。</translation>
    </message>
    <message>
        <source>The code is longer than %1 bytes.</source>
        <translation>程式碼超過 %1 個位元組。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 是 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as a regular expression (%2).</source>
        <translation>「%1」不能當作正規表示式（%2）。</translation>
    </message>
    <message>
        <source>the replacement &quot;%1&quot; has a $ without a group, or a \ at its end.</source>
        <translation>取代字串「%1」中的 $ 沒有對應的群組，或結尾是 \。</translation>
    </message>
    <message>
        <source>it is too long</source>
        <translation>太長了</translation>
    </message>
    <message>
        <source>the method %1 here: paste one %2 method</source>
        <translation>這裡的 %1 方法：請只貼上一個 %2 方法</translation>
    </message>
    <message>
        <source>This class has no %1 method.</source>
        <translation>這個類別沒有 %1 方法。</translation>
    </message>
    <message>
        <source>%1 has %2 parameters here, but needs %3.</source>
        <translation>%1 在這裡有 %2 個參數，但需要 %3 個。</translation>
    </message>
    <message>
        <source>Missing return statement: the code can reach its end without returning a value.</source>
        <translation>缺少 return 陳述式：程式碼可能執行到結尾卻沒有傳回值。</translation>
    </message>
    <message>
        <source>State holds only declarations, such as int count = 0;</source>
        <translation>狀態只能包含宣告，例如 int count = 0;</translation>
    </message>
    <message>
        <source>a class&apos;s field that is not final</source>
        <translation>類別中不是 final 的欄位</translation>
    </message>
    <message>
        <source>a class here: paste one cleanup method</source>
        <translation>這裡的類別：請只貼上一個 cleanup 方法</translation>
    </message>
    <message>
        <source>var needs a value to take its type from.</source>
        <translation>var 需要一個值來推斷型別。</translation>
    </message>
    <message>
        <source>A job&apos;s Java has no type &quot;%1&quot;. %2</source>
        <translation>作業的 Java 沒有「%1」型別。%2</translation>
    </message>
    <message>
        <source>This is not a statement: its value is not used.</source>
        <translation>這不是陳述式：它的值沒有被使用。</translation>
    </message>
    <message>
        <source>This is not a statement. To give its value, put return before it.</source>
        <translation>這不是陳述式。要傳回它的值，請在前面加上 return。</translation>
    </message>
    <message>
        <source>This break is not in a loop or a switch.</source>
        <translation>這個 break 不在迴圈或 switch 中。</translation>
    </message>
    <message>
        <source>This continue is not in a loop.</source>
        <translation>這個 continue 不在迴圈中。</translation>
    </message>
    <message>
        <source>This code returns no value.</source>
        <translation>這段程式碼不傳回值。</translation>
    </message>
    <message>
        <source>This return needs a value of the type %1.</source>
        <translation>這個 return 需要 %1 型別的值。</translation>
    </message>
    <message>
        <source>index %1, length %2, in &quot;%3&quot;.</source>
        <translation>索引 %1，長度 %2，字串為「%3」。</translation>
    </message>
    <message>
        <source>the count %1 is negative.</source>
        <translation>次數 %1 是負數。</translation>
    </message>
    <message>
        <source>begin %1, end %2, length %3, in &quot;%4&quot;.</source>
        <translation>起點 %1，終點 %2，長度 %3，字串為「%4」。</translation>
    </message>
    <message>
        <source>The code is nested or chained more than %1 deep. Split it into several statements.</source>
        <translation>程式碼的巢狀或串接超過 %1 層。請拆成多個陳述式。</translation>
    </message>
    <message>
        <source>%1: use double</source>
        <translation>%1：請改用 double</translation>
    </message>
    <message>
        <source>collections such as %1</source>
        <translation>%1 這類集合</translation>
    </message>
    <message>
        <source>A value cannot have the type %1.</source>
        <translation>值的型別不能是 %1。</translation>
    </message>
    <message>
        <source>arrays of %1</source>
        <translation>%1 的陣列</translation>
    </message>
    <message>
        <source>Expected [from, to], counted from 0, with from less than to.</source>
        <translation>應為 [from, to]，從 0 起算，且 from 小於 to。</translation>
    </message>
    <message>
        <source>Expected a list of values, or a list of lists of values.</source>
        <translation>應為值的清單，或由這種清單組成的清單。</translation>
    </message>
    <message>
        <source>There is no such key. %1</source>
        <translation>沒有這個設定鍵。%1</translation>
    </message>
    <message>
        <source>This key is required.</source>
        <translation>這個設定鍵是必填的。</translation>
    </message>
    <message>
        <source>The file must start with &quot;version = %1&quot;.</source>
        <translation>檔案必須以「version = %1」開頭。</translation>
    </message>
    <message>
        <source>This file is of version %1, and this Shufflescope reads up to version %2. Use a newer Shufflescope.</source>
        <translation>這個檔案是版本 %1，而這個 Shufflescope 最高只能讀取版本 %2。請使用較新的 Shufflescope。</translation>
    </message>
    <message>
        <source>Expected a table, written [%1].</source>
        <translation>應為表格，寫成 [%1]。</translation>
    </message>
    <message>
        <source>Expected a list of tables, such as [{ name = &quot;year&quot; }].</source>
        <translation>應為表格的清單，例如 [{ name = &quot;year&quot; }]。</translation>
    </message>
    <message>
        <source>Expected text in quotes.</source>
        <translation>應為加上引號的文字。</translation>
    </message>
    <message>
        <source>Expected true or false, without quotes.</source>
        <translation>應為 true 或 false，不加引號。</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>應為 %1 到 %2 的整數。</translation>
    </message>
    <message>
        <source>Expected a list of text in quotes, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>應為加上引號的文字清單，例如 [&quot;a&quot;, &quot;b&quot;]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice.</source>
        <translation>「%1」出現了兩次。</translation>
    </message>
    <message>
        <source>A job can have at most %1 fields.</source>
        <translation>一個作業最多只能有 %1 個欄位。</translation>
    </message>
    <message>
        <source>A field needs a name that has no blanks around it and does not end in &quot; asc&quot; or &quot; desc&quot;.</source>
        <translation>欄位需要名稱，前後不能有空白，也不能以 &quot; asc&quot; 或 &quot; desc&quot; 結尾。</translation>
    </message>
    <message>
        <source>Give either a path or, as input.text, the data itself.</source>
        <translation>請提供路徑，或用 input.text 直接提供資料，兩者擇一。</translation>
    </message>
    <message>
        <source>A separator cannot be empty or hold a line break.</source>
        <translation>分隔符號不能是空的，也不能包含換行。</translation>
    </message>
    <message>
        <source>In CSV, a quote cannot separate columns.</source>
        <translation>在 CSV 中，不能用引號分隔各欄。</translation>
    </message>
    <message>
        <source>The regex format needs a pattern.</source>
        <translation>regex 格式需要樣式。</translation>
    </message>
    <message>
        <source>The lines format has no fields of its own: use &quot;line&quot;, or another format.</source>
        <translation>lines 格式沒有自己的欄位：請使用「line」，或改用其他格式。</translation>
    </message>
    <message>
        <source>In the fixed format, &quot;%1&quot; needs chars = [from, to], with from less than to.</source>
        <translation>在 fixed 格式中，「%1」需要 chars = [from, to]，且 from 小於 to。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has chars, which only the fixed format takes. Give it a column.</source>
        <translation>「%1」設了 chars，但只有 fixed 格式接受它。請改設 column。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a pattern, which only a date takes.</source>
        <translation>「%1」設了 pattern，但只有日期接受它。</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. %2</source>
        <translation>沒有「%1」這個欄位。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the key, and this stage sees only keys. Add it to map.key.</source>
        <translation>「%1」不在鍵裡，而這個階段只看得到鍵。請把它加入 map.key。</translation>
    </message>
    <message>
        <source>Modulo needs exactly one field, of type int or long.</source>
        <translation>取餘數需要剛好一個欄位，型別為 int 或 long。</translation>
    </message>
    <message>
        <source>Only the range method takes split points.</source>
        <translation>只有 range 方法接受分割點。</translation>
    </message>
    <message>
        <source>Wrong number of partitions in keyset: %1 reducers need %2 split points, not %3.</source>
        <translation>分區數量不符（Wrong number of partitions in keyset）：%1 個 reducer 需要 %2 個分割點，而不是 %3 個。</translation>
    </message>
    <message>
        <source>A limit needs each = &quot;record&quot;.</source>
        <translation>limit 需要搭配 each = &quot;record&quot;。</translation>
    </message>
    <message>
        <source>%1 sums up a group, so it needs each = &quot;group&quot;.</source>
        <translation>%1 會彙總整個群組，所以需要 each = &quot;group&quot;。</translation>
    </message>
    <message>
        <source>%1 needs a field that never reaches the reducer. Add it to map.key or map.value.</source>
        <translation>%1 需要的欄位不會送到 reducer。請把它加入 map.key 或 map.value。</translation>
    </message>
    <message>
        <source>%1 needs a field that is a number.</source>
        <translation>%1 需要數字欄位。</translation>
    </message>
    <message>
        <source>This stage has Java, so it cannot have %1 too.</source>
        <translation>這個階段已有 Java，不能同時有 %1。</translation>
    </message>
    <message>
        <source>State and cleanup belong to a Java reducer, so they need reduce.java.</source>
        <translation>state 和 cleanup 屬於 Java reducer，所以需要 reduce.java。</translation>
    </message>
    <message>
        <source>A Java mapper needs both map.java and map.fields, the fields that it emits.</source>
        <translation>Java mapper 同時需要 map.java 和 map.fields（它送出的欄位）。</translation>
    </message>
    <message>
        <source>The key needs at least one field.</source>
        <translation>鍵至少需要一個欄位。</translation>
    </message>
    <message>
        <source>This already exists. Use --overwrite to replace it.</source>
        <translation>目標已存在。請用 --overwrite 取代它。</translation>
    </message>
    <message>
        <source>this is a file, and part files need a folder.</source>
        <translation>這是檔案，而 part 檔需要資料夾。</translation>
    </message>
    <message>
        <source>This is the job&apos;s input, which is never written to. Choose another place.</source>
        <translation>這是作業的輸入，絕不會被寫入。請選擇其他位置。</translation>
    </message>
    <message>
        <source>A Java mapper makes records of its own, so there are no rows to give back. Export the output instead.</source>
        <translation>Java mapper 會自行產生記錄，所以沒有原始的列可匯出。請改為匯出輸出。</translation>
    </message>
    <message>
        <source>The list of one group is longer than the limit of 4 GB.</source>
        <translation>有個群組的清單超過 4 GB 的上限。</translation>
    </message>
    <message>
        <source>The mapper emitted a text that is longer than the limit of 16 MB.</source>
        <translation>mapper 送出的文字超過 16 MB 的上限。</translation>
    </message>
    <message>
        <source>The mapper emitted more than the limit of %1 records.</source>
        <translation>mapper 送出的記錄超過 %1 筆的上限。</translation>
    </message>
    <message>
        <source>%1 It was comparing %2 with %3.</source>
        <translation>%1 當時正在比較 %2 和 %3。</translation>
    </message>
    <message>
        <source>A partition must be from 0 to %1.</source>
        <translation>分區必須介於 0 到 %1。</translation>
    </message>
    <message>
        <source>A split point needs from 1 to %1 values, one for each partition field.</source>
        <translation>分割點需要 1 到 %1 個值，每個分區欄位一個。</translation>
    </message>
    <message>
        <source>Split points are out of order: %1 must come after the one before it, in the sort&apos;s order.</source>
        <translation>分割點順序不對：依排序的順序，%1 必須在前一個分割點之後。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺值</translation>
    </message>
    <message>
        <source>The job fails.</source>
        <translation>作業失敗。</translation>
    </message>
    <message>
        <source>The data must stay as it was.</source>
        <translation>資料必須維持原樣。</translation>
    </message>
    <message>
        <source>The job must have 1 reducer.</source>
        <translation>作業必須有 1 個 reducer。</translation>
    </message>
    <message>
        <source>The job must have %1 reducers.</source>
        <translation>作業必須有 %1 個 reducer。</translation>
    </message>
    <message>
        <source>The job writes %1, and should write %2.</source>
        <translation>作業寫出 %1，但應該寫出 %2 行。</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is wrong or out of place.</source>
        <translation>「%1」這一行有誤或位置不對。</translation>
    </message>
    <message>
        <source>The output is right, but a finding remains: %1</source>
        <translation>輸出正確，但還有一項檢查結果：%1</translation>
    </message>
    <message>
        <source>Solved: the output is right, and not just by luck.</source>
        <translation>解出來了：輸出正確，而且不是靠運氣。</translation>
    </message>
    <message>
        <source>There is no lesson &quot;%1&quot;. %2</source>
        <translation>沒有「%1」這個課程。%2</translation>
    </message>
    <message>
        <source>Expected &quot;start&quot;, &quot;end&quot;, a stage, or a stage and a number such as &quot;sort 3&quot;.</source>
        <translation>應為 &quot;start&quot;、&quot;end&quot;、階段，或階段加數字（例如 &quot;sort 3&quot;）。</translation>
    </message>
    <message>
        <source>Expected a list of line numbers.</source>
        <translation>應為行號的清單。</translation>
    </message>
    <message>
        <source>A question needs from two to five choices.</source>
        <translation>問題需要二到五個選項。</translation>
    </message>
    <message>
        <source>A scene has a question or a task, and not both.</source>
        <translation>場景可以有問題或任務，但不能兩者都有。</translation>
    </message>
    <message>
        <source>A lesson needs at least one [[scene]].</source>
        <translation>課程至少需要一個 [[scene]]。</translation>
    </message>
    <message>
        <source>Only one input file, of at most 4 MB, can go inside a job or a lesson.</source>
        <translation>作業或課程只能內嵌一個輸入檔，且最大 4 MB。</translation>
    </message>
    <message>
        <source>The data is not UTF-8 text. Set its encoding first.</source>
        <translation>資料不是 UTF-8 文字。請先設定編碼。</translation>
    </message>
    <message>
        <source>Which reducer gets %1?</source>
        <translation>哪個 reducer 會收到 %1？</translation>
    </message>
    <message>
        <source>reducer %1</source>
        <translation>reducer %1</translation>
    </message>
    <message>
        <source>%1 follows %2. Does it open a new reduce call?</source>
        <translation>%1 接在 %2 之後。它會開啟新的 reduce 呼叫嗎？</translation>
    </message>
    <message>
        <source>a new call</source>
        <translation>新的呼叫</translation>
    </message>
    <message>
        <source>the same call</source>
        <translation>同一次呼叫</translation>
    </message>
    <message>
        <source>What does the call that starts with %1 write next?</source>
        <translation>從 %1 開始的呼叫接下來會寫出什麼？</translation>
    </message>
    <message>
        <source>Map input records</source>
        <translation>Map 輸入記錄數</translation>
    </message>
    <message>
        <source>Map output records</source>
        <translation>Map 輸出記錄數</translation>
    </message>
    <message>
        <source>Reduce input groups</source>
        <translation>Reduce 輸入群組數</translation>
    </message>
    <message>
        <source>Reduce input records</source>
        <translation>Reduce 輸入記錄數</translation>
    </message>
    <message>
        <source>Reduce output records</source>
        <translation>Reduce 輸出記錄數</translation>
    </message>
    <message>
        <source>Bad lines skipped</source>
        <translation>略過的有誤行數</translation>
    </message>
    <message>
        <source>The input has no records.</source>
        <translation>輸入沒有任何記錄。</translation>
    </message>
    <message>
        <source>The input has 1 line. The mapper will make a key and a value of it.</source>
        <translation>輸入有 1 行。mapper 會把它變成一個鍵和一個值。</translation>
    </message>
    <message>
        <source>The input has %1 lines. The mapper will make a key and a value of each.</source>
        <translation>輸入有 %1 行。mapper 會把每一行變成一個鍵和一個值。</translation>
    </message>
    <message>
        <source>Line %1 is skipped. %2</source>
        <translation>略過第 %1 行。%2</translation>
    </message>
    <message>
        <source>Line %1 does not meet the filter&apos;s condition, so it is dropped.</source>
        <translation>第 %1 行不符合篩選條件，所以被捨棄。</translation>
    </message>
    <message>
        <source>The mapper reads line %1 and emits nothing.</source>
        <translation>mapper 讀取第 %1 行，沒有送出任何記錄。</translation>
    </message>
    <message>
        <source>The mapper reads line %1 and emits %2 records, with the keys %3 to %4.</source>
        <translation>mapper 讀取第 %1 行，送出 %2 筆記錄，鍵從 %3 到 %4。</translation>
    </message>
    <message>
        <source>The mapper reads line %1 and emits the key %2, with no value.</source>
        <translation>mapper 讀取第 %1 行，送出鍵 %2，沒有值。</translation>
    </message>
    <message>
        <source>The mapper reads line %1 and emits the key %2 with the value %3.</source>
        <translation>mapper 讀取第 %1 行，送出鍵 %2 和值 %3。</translation>
    </message>
    <message>
        <source>%1 goes to reducer 0. With one reducer, Hadoop never calls the partitioner.</source>
        <translation>%1 送到 reducer 0。只有一個 reducer 時，Hadoop 不會呼叫分區器。</translation>
    </message>
    <message>
        <source>%1 goes to reducer %2, because %3.</source>
        <translation>%1 送到 reducer %2，因為 %3。</translation>
    </message>
    <message>
        <source>%1 sorts after %2: %3.</source>
        <translation>%1 排在 %2 之後：%3。</translation>
    </message>
    <message>
        <source>%1 is the first key of reducer %2, so it opens a reduce call.</source>
        <translation>%1 是 reducer %2 的第一個鍵，所以開啟一次 reduce 呼叫。</translation>
    </message>
    <message>
        <source>%1 opens a new reduce call. Against its neighbour %2, %3.</source>
        <translation>%1 開啟新的 reduce 呼叫。和相鄰的 %2 相比，%3。</translation>
    </message>
    <message>
        <source>%1 joins the same reduce call. Against its neighbour %2, %3.</source>
        <translation>%1 加入同一次 reduce 呼叫。和相鄰的 %2 相比，%3。</translation>
    </message>
    <message>
        <source>It writes &quot;%1&quot;.</source>
        <translation>它寫出「%1」。</translation>
    </message>
    <message>
        <source>It writes %1 lines, from &quot;%2&quot; on.</source>
        <translation>它寫出 %1 行，從「%2」開始。</translation>
    </message>
    <message>
        <source>Reducer %1 is called with the key %2 and %3.</source>
        <translation>呼叫 reducer %1，傳入鍵 %2 和 %3。</translation>
    </message>
    <message>
        <source>It reads the first.</source>
        <translation>它讀取第一個值。</translation>
    </message>
    <message>
        <source>It reads the first, %1.</source>
        <translation>它讀取第一個值：%1。</translation>
    </message>
    <message>
        <source>The reducer reads value %1 of %2.</source>
        <translation>reducer 讀取 %2 個值中的第 %1 個。</translation>
    </message>
    <message>
        <source>The reducer reads value %1 of %2, %3.</source>
        <translation>reducer 讀取 %2 個值中的第 %1 個：%3。</translation>
    </message>
    <message>
        <source>The key changes to %1.</source>
        <translation>鍵變成 %1。</translation>
    </message>
    <message>
        <source>The other record is delivered but never read.</source>
        <translation>另一筆記錄已送達，但從未被讀取。</translation>
    </message>
    <message>
        <source>The other %1 records are delivered but never read.</source>
        <translation>其餘 %1 筆記錄已送達，但從未被讀取。</translation>
    </message>
    <message>
        <source>Then cleanup() writes &quot;%1&quot;.</source>
        <translation>接著 cleanup() 寫出「%1」。</translation>
    </message>
    <message>
        <source>the keys are too alike to be split into ranges</source>
        <translation>這些鍵太相近，無法分成範圍</translation>
    </message>
    <message>
        <source>%1 sorts before the first split point, %2</source>
        <translation>%1 排在第一個分割點 %2 之前</translation>
    </message>
    <message>
        <source>%1 is at or after the last split point, %2</source>
        <translation>%1 等於最後一個分割點 %2 或在它之後</translation>
    </message>
    <message>
        <source>%1 is at or after the split point %2 and before %3</source>
        <translation>%1 等於分割點 %2 或在它之後，且在 %3 之前</translation>
    </message>
    <message>
        <source>%1 is equal</source>
        <translation>%1 相等</translation>
    </message>
    <message>
        <source>%1 are equal</source>
        <translation>%1 都相等</translation>
    </message>
    <message>
        <source>%1 fails on line %2</source>
        <translation>%1 在第 %2 行失敗</translation>
    </message>
    <message>
        <source>%1 returns %2 on line %3</source>
        <translation>%1 在第 %3 行傳回 %2</translation>
    </message>
    <message>
        <source>the hash of %1 is %2, and %3 % %4 = %5</source>
        <translation>%1 的雜湊值是 %2，而 %3 % %4 = %5</translation>
    </message>
    <message>
        <source>%1, which contradicts its other answers</source>
        <translation>%1，與它的其他答案矛盾</translation>
    </message>
    <message>
        <source>%1, a tie</source>
        <translation>%1，平手</translation>
    </message>
    <message>
        <source>%1 decides, and a missing value sorts last</source>
        <translation>由 %1 決定，缺值排在最後</translation>
    </message>
    <message>
        <source>%1 decides, descending: %2 %3 %4</source>
        <translation>由 %1 決定（遞減）：%2 %3 %4</translation>
    </message>
    <message>
        <source>%1 decides: %2 %3 %4</source>
        <translation>由 %1 決定：%2 %3 %4</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1，所以%2</translation>
    </message>
    <message>
        <source>%1 differs: %2 ≠ %3</source>
        <translation>%1 不同：%2 ≠ %3</translation>
    </message>
    <message>
        <source>fixed width</source>
        <translation>固定寬度</translation>
    </message>
    <message>
        <source>regular expression</source>
        <translation>正規表示式</translation>
    </message>
    <message>
        <source>whole lines</source>
        <translation>整行</translation>
    </message>
    <message>
        <source>split on blanks</source>
        <translation>以空白切開</translation>
    </message>
    <message>
        <source>split on tabs</source>
        <translation>以 Tab 切開</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>單一欄</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>多欄</translation>
    </message>
    <message>
        <source>split on &quot;%1&quot;</source>
        <translation>以「%1」切開</translation>
    </message>
    <message>
        <source>1 reducer</source>
        <translation>1 個 reducer</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>%1 ranges of %2</source>
        <translation>依 %2 分 %1 個範圍</translation>
    </message>
    <message>
        <source>%1, ties shuffled</source>
        <translation>%1，打亂平手</translation>
    </message>
    <message>
        <source>write the first record</source>
        <translation>寫出第一筆記錄</translation>
    </message>
    <message>
        <source>write the first %1 records</source>
        <translation>寫出前 %1 筆記錄</translation>
    </message>
    <message>
        <source>write every record</source>
        <translation>寫出每筆記錄</translation>
    </message>
    <message>
        <source>write the first key</source>
        <translation>寫出第一個鍵</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>寫出 %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
    <message>
        <source>Java, 1 reducer</source>
        <translation>Java，1 個 reducer</translation>
    </message>
    <message>
        <source>Java, %1 reducers</source>
        <translation>Java，%1 個 reducer</translation>
    </message>
    <message>
        <source>Java, ties shuffled</source>
        <translation>Java，打亂平手</translation>
    </message>
    <message>
        <source>filter, key (%1)</source>
        <translation>篩選，鍵 (%1)</translation>
    </message>
    <message>
        <source>Java, key (%1)</source>
        <translation>Java，鍵 (%1)</translation>
    </message>
    <message>
        <source>key (%1)</source>
        <translation>鍵 (%1)</translation>
    </message>
    <message>
        <source>none: as the sort</source>
        <translation>無：與排序相同</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>讀取中</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Map 處理中</translation>
    </message>
    <message>
        <source>Partitioning</source>
        <translation>分區中</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>排序中</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分組中</translation>
    </message>
    <message>
        <source>Reducing</source>
        <translation>Reduce 處理中</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>寫入中</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>檢查中</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>搜尋中</translation>
    </message>
    <message>
        <source>%1 The record is from line %2 of %3.</source>
        <translation>%1 這筆記錄來自 %3 的第 %2 行。</translation>
    </message>
    <message>
        <source>%1, descending: %2 %3 %4</source>
        <translation>%1（遞減）：%2 %3 %4</translation>
    </message>
    <message>
        <source>A key must equal itself, but it says %1.</source>
        <translation>鍵必須等於它自己，比較器卻認為 %1。</translation>
    </message>
    <message>
        <source>It says %1, and yet %2.</source>
        <translation>它認為 %1，卻又認為 %2。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 且 </translation>
    </message>
    <message>
        <source>one reducer, so the partitioner is not called</source>
        <translation>只有一個 reducer，所以不呼叫分區器</translation>
    </message>
    <message>
        <source>before %1: %2</source>
        <translation>在 %1 之前：%2</translation>
    </message>
    <message>
        <source>after %1: %2</source>
        <translation>在 %1 之後：%2</translation>
    </message>
    <message>
        <source>first in reducer %1: opens a call</source>
        <translation>reducer %1 的第一筆：開啟呼叫</translation>
    </message>
    <message>
        <source>opens a call: %1</source>
        <translation>開啟呼叫：%1</translation>
    </message>
    <message>
        <source>joins the call: %1</source>
        <translation>加入呼叫：%1</translation>
    </message>
    <message>
        <source>delivered, but not read</source>
        <translation>已送達，但未讀取</translation>
    </message>
    <message>
        <source>the call&apos;s key</source>
        <translation>這次呼叫的鍵</translation>
    </message>
    <message>
        <source>read as value %1</source>
        <translation>讀取為第 %1 個值</translation>
    </message>
    <message>
        <source>%1; %2, line %3: %4</source>
        <translation>%1；%2 第 %3 行：%4</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>1 group</source>
        <translation>1 個群組</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 個群組</translation>
    </message>
    <message>
        <source>%1 from %2 on</source>
        <translation>從 %2 起的 %1</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>呼叫 %1</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>大小 %1</translation>
    </message>
    <message>
        <source>%1 of size %2. The largest is %3</source>
        <translation>大小為 %2 的有 %1。最大的是 %3</translation>
    </message>
    <message>
        <source>Right: %1. %2</source>
        <translation>答對了：%1。%2</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1. %2</source>
        <translation>不太對。答案是：%1。%2</translation>
    </message>
    <message>
        <source>The answer is: %1. %2</source>
        <translation>答案是：%1。%2</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>New to secondary sort? Start with the first. Or drop a file of your own on the window.</source>
        <translation>第一次接觸二次排序？請從第一課開始。也可以把自己的檔案拖放到視窗上。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>The lesson&apos;s own solution fails: %1</source>
        <translation>課程本身的解答失敗了：%1</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>換你了：%1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>顯示解答</translation>
    </message>
    <message>
        <source>show a solution</source>
        <translation>顯示解答</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation>%1  ·  %2 / %3</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>告訴我</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Predict the next step  ·  score %1 of %2</source>
        <translation>預測下一步  ·  得分 %1 / %2</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>這是最後一個步驟了。</translation>
    </message>
    <message>
        <source>There is nothing to predict at this step.</source>
        <translation>這個步驟沒有可預測的內容。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一個階段</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Guess the fields</source>
        <translation>推測欄位</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Type or paste records</source>
        <translation>輸入或貼上記錄</translation>
    </message>
    <message>
        <source>They flow as you type, and take the place of the job&apos;s input. For records of another shape, guess the fields.</source>
        <translation>記錄會隨打隨跑，並取代作業的輸入。若記錄的格式不同，請按「推測欄位」。</translation>
    </message>
    <message>
        <source>guess the fields</source>
        <translation>推測欄位</translation>
    </message>
    <message>
        <source>type records</source>
        <translation>輸入記錄</translation>
    </message>
    <message>
        <source>The flow of the pinned job, A</source>
        <translation>已釘選作業 A 的流程</translation>
    </message>
    <message>
        <source>✕ Stop comparing</source>
        <translation>✕ 停止比較</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比較</translation>
    </message>
    <message>
        <source>Pinned, read-only</source>
        <translation>已釘選，唯讀</translation>
    </message>
    <message>
        <source>Your job is broken. This is its last result.</source>
        <translation>你的作業有錯誤。這是它上一次的結果。</translation>
    </message>
    <message>
        <source>Your job, the same as A so far. Change a rule to see what it does.</source>
        <translation>你的作業，目前和 A 相同。改一條規則看看效果。</translation>
    </message>
    <message>
        <source>Your job, changed in: %1</source>
        <translation>你的作業，已更改：%1</translation>
    </message>
    <message>
        <source>&amp;Compare A / B</source>
        <translation>比較 A / B(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pin This Job as A</source>
        <translation>將此作業釘選為 A(&amp;P)</translation>
    </message>
    <message>
        <source>Compare Without the &amp;Grouping Comparator</source>
        <translation>與沒有分組比較器時比較(&amp;G)</translation>
    </message>
    <message>
        <source>Go &amp;back to A</source>
        <translation>回到 A(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Stop Comparing</source>
        <translation>停止比較(&amp;S)</translation>
    </message>
    <message>
        <source>Remove the Grouping Comparator</source>
        <translation>移除分組比較器</translation>
    </message>
    <message>
        <source>Go Back to A</source>
        <translation>回到 A</translation>
    </message>
    <message>
        <source>The kinds of difference</source>
        <translation>差異的種類</translation>
    </message>
    <message>
        <source>The differences of the chosen kind</source>
        <translation>所選種類的差異</translation>
    </message>
    <message>
        <source>Dashed calls and dark tags differ between A and B.</source>
        <translation>虛線的呼叫和深色標籤是 A 與 B 不同之處。</translation>
    </message>
    <message>
        <source>The comparison was cancelled. It runs again after the next edit.</source>
        <translation>比較已取消。下次編輯後會重新執行。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>type Java</source>
        <translation>輸入 Java</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Flip the direction</source>
        <translation>反轉方向</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>↓ descending</source>
        <translation>↓ 遞減</translation>
    </message>
    <message>
        <source>↑ ascending</source>
        <translation>↑ 遞增</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型別</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字元</translation>
    </message>
    <message>
        <source>Regex group</source>
        <translation>Regex 群組</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Date pattern</source>
        <translation>日期樣式</translation>
    </message>
    <message>
        <source>change a field</source>
        <translation>更改欄位</translation>
    </message>
    <message>
        <source>add a field</source>
        <translation>新增欄位</translation>
    </message>
    <message>
        <source>remove a field</source>
        <translation>移除欄位</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>CSV, with quotes</source>
        <translation>CSV，可含引號</translation>
    </message>
    <message>
        <source>Split on a separator</source>
        <translation>以分隔符號切開</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>固定寬度</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表示式</translation>
    </message>
    <message>
        <source>Whole lines</source>
        <translation>整行</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符號</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>樣式</translation>
    </message>
    <message>
        <source>change the pattern</source>
        <translation>更改樣式</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Lines to skip</source>
        <translation>略過行數</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>change how the input is read</source>
        <translation>更改輸入的讀取方式</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>新增欄位</translation>
    </message>
    <message>
        <source>Remove field</source>
        <translation>移除欄位</translation>
    </message>
    <message>
        <source>Guess again</source>
        <translation>重新推測</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>直線符號</translation>
    </message>
    <message>
        <source>blanks</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>change the format</source>
        <translation>更改格式</translation>
    </message>
    <message>
        <source>The first row names the columns</source>
        <translation>第一列是欄名</translation>
    </message>
    <message>
        <source>Skip bad lines instead of stopping</source>
        <translation>略過有誤的行，不要停止</translation>
    </message>
    <message>
        <source>// For each line, with its fields as variables</source>
        <translation>// 每一行執行一次，欄位可當作變數使用</translation>
    </message>
    <message>
        <source>// Fields that live between calls</source>
        <translation>// 在各次呼叫之間保留的欄位</translation>
    </message>
    <message>
        <source>Type the body, or paste the whole method</source>
        <translation>輸入方法主體，或貼上整個方法</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer 數量</translation>
    </message>
    <message>
        <source>change the partitioner</source>
        <translation>更改分區器</translation>
    </message>
    <message>
        <source>It emits</source>
        <translation>送出的欄位</translation>
    </message>
    <message>
        <source>change what the mapper emits</source>
        <translation>更改 mapper 送出的內容</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Only the key is partitioned, sorted and grouped. Its first field gives a record its colour.</source>
        <translation>只有鍵會用來分區、排序和分組。鍵的第一個欄位決定記錄的顏色。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Keep only lines where</source>
        <translation>只保留符合條件的行</translation>
    </message>
    <message>
        <source>a Java condition</source>
        <translation>Java 條件式</translation>
    </message>
    <message>
        <source>change the key</source>
        <translation>更改鍵</translation>
    </message>
    <message>
        <source>change the value</source>
        <translation>更改值</translation>
    </message>
    <message>
        <source>The first field that differs decides. Hadoop sorts keys only, so a value that you tick moves into the key.</source>
        <translation>由第一個不同的欄位決定。Hadoop 只排序鍵，所以勾選的值會移進鍵裡。</translation>
    </message>
    <message>
        <source>change the sort</source>
        <translation>更改排序</translation>
    </message>
    <message>
        <source>Neighbours that are equal in these fields share one reduce call. With none ticked, the sort comparator groups too.</source>
        <translation>相鄰且這些欄位相等的鍵，會共用一次 reduce 呼叫。若都不勾選，排序比較器也負責分組。</translation>
    </message>
    <message>
        <source>change the grouping</source>
        <translation>更改分組</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>雜湊</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>取餘數</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>分割點</translation>
    </message>
    <message>
        <source>quantiles, or: 1991, 1993</source>
        <translation>分位數，或：1991, 1993</translation>
    </message>
    <message>
        <source>Put commas between split points, and | between the fields of one.</source>
        <translation>分割點之間用半形逗號，同一個分割點的欄位之間用 |。</translation>
    </message>
    <message>
        <source>The hash of these fields chooses the reducer.</source>
        <translation>由這些欄位的雜湊值決定 reducer。</translation>
    </message>
    <message>
        <source>Java&apos;s % of this field chooses the reducer. It keeps the sign.</source>
        <translation>由這個欄位做 Java 的 % 運算決定 reducer。結果會保留正負號。</translation>
    </message>
    <message>
        <source>Each reducer gets a range of these fields, so the part files are in one order.</source>
        <translation>每個 reducer 分到這些欄位的一段範圍，所以各 part 檔連成一個順序。</translation>
    </message>
    <message>
        <source>With one reducer, Hadoop never calls the partitioner.</source>
        <translation>只有一個 reducer 時，Hadoop 不會呼叫分區器。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>寫出</translation>
    </message>
    <message>
        <source>every record</source>
        <translation>每筆記錄</translation>
    </message>
    <message>
        <source>the first records of each group</source>
        <translation>每個群組的前幾筆記錄</translation>
    </message>
    <message>
        <source>one line for each group</source>
        <translation>每個群組一行</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>筆數</translation>
    </message>
    <message>
        <source>Add a count, sum, minimum…</source>
        <translation>加入計數、總和、最小值…</translation>
    </message>
    <message>
        <source>change the reducer</source>
        <translation>更改 reducer</translation>
    </message>
    <message>
        <source>Separator (a space)</source>
        <translation>分隔符號（空格）</translation>
    </message>
    <message>
        <source>Columns. A plain field is taken from the group&apos;s first record.</source>
        <translation>輸出的欄。一般欄位取自群組的第一筆記錄。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>輸出的欄</translation>
    </message>
    <message>
        <source>Read the input</source>
        <translation>讀取輸入</translation>
    </message>
    <message>
        <source>Mapper</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>Partitioner</source>
        <translation>分區器</translation>
    </message>
    <message>
        <source>Sort comparator</source>
        <translation>排序比較器</translation>
    </message>
    <message>
        <source>Grouping comparator</source>
        <translation>分組比較器</translation>
    </message>
    <message>
        <source>Reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Ties as they came</source>
        <translation>平手維持原順序</translation>
    </message>
    <message>
        <source>Hadoop promises no order for keys that tie. See whether the output depends on it.</source>
        <translation>Hadoop 不保證平手的鍵是什麼順序。看看輸出是否受它影響。</translation>
    </message>
    <message>
        <source>shuffle the ties</source>
        <translation>打亂平手的順序</translation>
    </message>
    <message>
        <source>restore the ties</source>
        <translation>還原平手的順序</translation>
    </message>
    <message>
        <source>Use a form</source>
        <translation>使用表單</translation>
    </message>
    <message>
        <source>Edit as Java</source>
        <translation>以 Java 編輯</translation>
    </message>
    <message>
        <source>use a form</source>
        <translation>使用表單</translation>
    </message>
    <message>
        <source>turn the form into Java</source>
        <translation>把表單轉成 Java</translation>
    </message>
    <message>
        <source>The checks could not finish</source>
        <translation>檢查無法完成</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>%1 comes first</source>
        <translation>%1 在前</translation>
    </message>
    <message>
        <source>compare(%1, %2) fails</source>
        <translation>compare(%1, %2) 失敗</translation>
    </message>
    <message>
        <source>The first %1 are compared.</source>
        <translation>只比較前 %1 筆。</translation>
    </message>
    <message>
        <source>%1  %2, line %3</source>
        <translation>%1  %2，第 %3 行</translation>
    </message>
    <message>
        <source>Grouping, by the sort comparator</source>
        <translation>分組（使用排序比較器）</translation>
    </message>
    <message>
        <source>Each cell is compare(row, column). Click one to see how it came about.</source>
        <translation>每一格是 compare(列, 欄)。點一下可查看結果的由來。</translation>
    </message>
    <message>
        <source>Ctrl-click more records to see every comparison among them.</source>
        <translation>按住 Ctrl 點選更多記錄，可查看它們之間的所有比較。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>檢查中…</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>重現問題</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修正問題</translation>
    </message>
    <message>
        <source>%1 records compared</source>
        <translation>比較 %1 筆記錄</translation>
    </message>
    <message>
        <source>Close the inspector</source>
        <translation>關閉檢視面板</translation>
    </message>
    <message>
        <source>opens call</source>
        <translation>開啟呼叫</translation>
    </message>
    <message>
        <source>read</source>
        <translation>已讀取</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未讀取</translation>
    </message>
    <message>
        <source>same call</source>
        <translation>同一呼叫</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>還有 %1 行</translation>
    </message>
    <message>
        <source>key is now %1</source>
        <translation>鍵現在是 %1</translation>
    </message>
    <message>
        <source>key ends as %1</source>
        <translation>鍵最後是 %1</translation>
    </message>
    <message>
        <source>writes nothing</source>
        <translation>沒有輸出</translation>
    </message>
    <message>
        <source>only A</source>
        <translation>僅 A</translation>
    </message>
    <message>
        <source>only B</source>
        <translation>僅 B</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移動</translation>
    </message>
    <message>
        <source>order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>有誤</translation>
    </message>
    <message>
        <source>1 record</source>
        <translation>1 筆記錄</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 筆記錄</translation>
    </message>
    <message>
        <source>gets no records, and writes an empty part file</source>
        <translation>沒有收到記錄，寫出空的 part 檔</translation>
    </message>
    <message>
        <source>gets no records</source>
        <translation>沒有收到記錄</translation>
    </message>
    <message>
        <source>The flow of records through the stages</source>
        <translation>記錄流經各階段的過程</translation>
    </message>
    <message>
        <source>key %1 = %2</source>
        <translation>鍵 %1 = %2</translation>
    </message>
    <message>
        <source>value %1 = %2</source>
        <translation>值 %1 = %2</translation>
    </message>
    <message>
        <source>&amp;Hand-outs</source>
        <translation>講義(&amp;H)</translation>
    </message>
    <message>
        <source>This View as &amp;PNG…</source>
        <translation>將此畫面存成 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>This View as S&amp;VG…</source>
        <translation>將此畫面存成 SVG(&amp;V)…</translation>
    </message>
    <message>
        <source>Slides, One for Each &amp;Step…</source>
        <translation>投影片，每個步驟一張(&amp;S)…</translation>
    </message>
    <message>
        <source>Slides, One for Each S&amp;tage…</source>
        <translation>投影片，每個階段一張(&amp;T)…</translation>
    </message>
    <message>
        <source>Slides of This &amp;Lesson…</source>
        <translation>此課程的投影片(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Worksheet and Answer Key…</source>
        <translation>學習單與解答(&amp;W)…</translation>
    </message>
    <message>
        <source>This &amp;Job with Its Data Inside…</source>
        <translation>此作業，內含資料(&amp;J)…</translation>
    </message>
    <message>
        <source>This Lesson with Its &amp;Data Inside…</source>
        <translation>此課程，內含資料(&amp;D)…</translation>
    </message>
    <message>
        <source>Save a hand-out</source>
        <translation>儲存講義</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>The input, line by line.</source>
        <translation>輸入，一行一行列出。</translation>
    </message>
    <message>
        <source>The mapper has made a key and a value of each line.</source>
        <translation>mapper 已把每一行變成一個鍵和一個值。</translation>
    </message>
    <message>
        <source>The partitioner has sent each record to one reducer.</source>
        <translation>分區器已把每筆記錄送到一個 reducer。</translation>
    </message>
    <message>
        <source>The grouping comparator has cut the sorted records into reduce calls, looking only at neighbours.</source>
        <translation>分組比較器只看相鄰的鍵，已把排好的記錄切成一次次的 reduce 呼叫。</translation>
    </message>
    <message>
        <source>Each call has read what it needs of its values, and written its lines.</source>
        <translation>每次呼叫都已讀取所需的值，並寫出結果。</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>步驟 %1 / %2</translation>
    </message>
    <message>
        <source>This job has %1 steps, and a PDF can have %2 pages. Use a smaller input, or a page for each stage.</source>
        <translation>這個作業有 %1 個步驟，而 PDF 最多 %2 頁。請用較小的輸入，或改為每個階段一頁。</translation>
    </message>
    <message>
        <source>A worksheet has room for about 20 records. Use a smaller input, or fewer reducers.</source>
        <translation>學習單大約只能容納 20 筆記錄。請用較小的輸入，或減少 reducer。</translation>
    </message>
    <message>
        <source>Worksheet. Name: ______________________</source>
        <translation>學習單&#x3000;姓名：______________________</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>A solution.</source>
        <translation>一種解法。</translation>
    </message>
    <message>
        <source>The name must end in .png, .svg or .pdf.</source>
        <translation>名稱必須以 .png、.svg 或 .pdf 結尾。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>檢查結果</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>檢查結果（%1）</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>計數器</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>略過的行</translation>
    </message>
    <message>
        <source>Records per reducer</source>
        <translation>各 reducer 的記錄數</translation>
    </message>
    <message>
        <source>Group sizes</source>
        <translation>群組大小</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>重新執行</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>以句點為小數點</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>以逗號為小數點</translation>
    </message>
    <message>
        <source>Skip this bad line</source>
        <translation>略過這行有誤的資料</translation>
    </message>
    <message>
        <source>Skip all %1 bad lines</source>
        <translation>略過全部 %1 行有誤的資料</translation>
    </message>
    <message>
        <source>skip bad lines</source>
        <translation>略過有誤的行</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation>編輯規則</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this work (Esc)</source>
        <translation>停止這項工作（Esc）</translation>
    </message>
    <message>
        <source>Find a record</source>
        <translation>尋找記錄</translation>
    </message>
    <message>
        <source>1 bad line skipped</source>
        <translation>已略過 1 行有誤的資料</translation>
    </message>
    <message>
        <source>%1 bad lines skipped</source>
        <translation>已略過 %1 行有誤的資料</translation>
    </message>
    <message>
        <source>No line holds &quot;%1&quot;</source>
        <translation>沒有任何一行包含「%1」</translation>
    </message>
    <message>
        <source>Previous stage (Shift+Left)</source>
        <translation>上一個階段（Shift+向左鍵）</translation>
    </message>
    <message>
        <source>Previous step (Left)</source>
        <translation>上一步（向左鍵）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Next step (Right)</source>
        <translation>下一步（向右鍵）</translation>
    </message>
    <message>
        <source>Next stage (Shift+Right)</source>
        <translation>下一個階段（Shift+向右鍵）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>The job stops here, and writes nothing.</source>
        <translation>作業在這裡停止，不寫出任何內容。</translation>
    </message>
    <message>
        <source>Press Space to play, or → to take one step.</source>
        <translation>按空白鍵播放，或按 → 前進一步。</translation>
    </message>
    <message>
        <source>Click any record to light up its path, and to see what each stage did with it and why. Ctrl-click another to ask both comparators about the two.</source>
        <translation>點一下任何記錄，就會亮起它的路徑，並顯示各階段對它做了什麼以及原因。按住 Ctrl 再點另一筆，可看兩個比較器如何比較它們。</translation>
    </message>
    <message>
        <source>Why is it here?</source>
        <translation>它為什麼在這裡？</translation>
    </message>
    <message>
        <source>Why is %1 here?</source>
        <translation>%1 為什麼在這裡？</translation>
    </message>
    <message>
        <source>Why does this line go no further?</source>
        <translation>這一行為什麼到此為止？</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>匯出(&amp;X)</translation>
    </message>
    <message>
        <source>The File&apos;s Own &amp;Rows, Sorted…</source>
        <translation>檔案原本的列，已排序(&amp;R)…</translation>
    </message>
    <message>
        <source>Output as &amp;CSV…</source>
        <translation>輸出存成 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Output as &amp;TSV…</source>
        <translation>輸出存成 TSV(&amp;T)…</translation>
    </message>
    <message>
        <source>Output as &amp;JSON Lines…</source>
        <translation>輸出存成 JSON Lines(&amp;J)…</translation>
    </message>
    <message>
        <source>Export the output</source>
        <translation>匯出輸出結果</translation>
    </message>
    <message>
        <source>Output as Hadoop&apos;s &amp;Part Files…</source>
        <translation>輸出存成 Hadoop 的 part 檔(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the sorted rows</source>
        <translation>匯出排序後的列</translation>
    </message>
    <message>
        <source>Choose a folder for the part files</source>
        <translation>選擇存放 part 檔的資料夾</translation>
    </message>
    <message>
        <source>Replace part files</source>
        <translation>取代 part 檔</translation>
    </message>
    <message>
        <source>This folder holds part files already. Replace them? Its other files stay.</source>
        <translation>這個資料夾已經有 part 檔。要取代嗎？其他檔案會保留。</translation>
    </message>
    <message>
        <source>Wrote %1 to %2</source>
        <translation>已將 %1寫入 %2</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>開啟資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a folder of data files</source>
        <translation>開啟存放資料檔的資料夾</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟的項目(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Classic Job</source>
        <translation>開啟經典作業(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;load the Input</source>
        <translation>重新載入輸入(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Job</source>
        <translation>儲存作業(&amp;S)</translation>
    </message>
    <message>
        <source>Save Job &amp;As…</source>
        <translation>另存作業(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>尚未儲存的編輯</translation>
    </message>
    <message>
        <source>The job has edits that are not saved. Save them?</source>
        <translation>作業有尚未儲存的編輯。要儲存嗎？</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>儲存作業</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教學(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>課程(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;redict the Next Step</source>
        <translation>預測下一步(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Type or Paste Records</source>
        <translation>輸入或貼上記錄(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>簡報模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前進(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Backward</source>
        <translation>後退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>%1 Rule…</source>
        <translation>「%1」規則…</translation>
    </message>
    <message>
        <source>&amp;Find a Record</source>
        <translation>尋找記錄(&amp;F)</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>找下一個(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel or &amp;Deselect</source>
        <translation>取消或取消選取(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Step</source>
        <translation>上一步(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;Stage</source>
        <translation>下一個階段(&amp;S)</translation>
    </message>
    <message>
        <source>Previous S&amp;tage</source>
        <translation>上一個階段(&amp;T)</translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation>開頭(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>結尾(&amp;E)</translation>
    </message>
    <message>
        <source>Select the Record &amp;Below</source>
        <translation>選取下方的記錄(&amp;B)</translation>
    </message>
    <message>
        <source>Select the Record Ab&amp;ove</source>
        <translation>選取上方的記錄(&amp;O)</translation>
    </message>
    <message>
        <source>Export under way</source>
        <translation>正在匯出</translation>
    </message>
    <message>
        <source>An export is still being written. Cancel it and quit?</source>
        <translation>匯出仍在寫入中。要取消匯出並結束嗎？</translation>
    </message>
    <message>
        <source>Run &amp;Until</source>
        <translation>執行到(&amp;U)</translation>
    </message>
    <message>
        <source>The Selected &amp;Record Moves</source>
        <translation>選取的記錄移動時(&amp;R)</translation>
    </message>
    <message>
        <source>Select a record first</source>
        <translation>請先選取一筆記錄</translation>
    </message>
    <message>
        <source>The Next &amp;Group Boundary</source>
        <translation>下一個群組邊界(&amp;G)</translation>
    </message>
    <message>
        <source>A Java &amp;Condition Holds…</source>
        <translation>Java 條件成立時(&amp;C)…</translation>
    </message>
    <message>
        <source>That does not happen in any later step</source>
        <translation>之後的步驟都不會發生這種情況</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>執行到</translation>
    </message>
    <message>
        <source>Stop at the next record that meets this Java condition on %1:</source>
        <translation>在下一筆符合這個 Java 條件的記錄停止（可用欄位：%1）：</translation>
    </message>
    <message>
        <source>In the condition: %1</source>
        <translation>條件中：%1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>實際大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>減少動態效果(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Focus On</source>
        <translation>聚焦於(&amp;F)</translation>
    </message>
    <message>
        <source>All Stages</source>
        <translation>所有階段</translation>
    </message>
    <message>
        <source>Input to Partition</source>
        <translation>輸入到分區</translation>
    </message>
    <message>
        <source>Sort to Reduce</source>
        <translation>排序到 Reduce</translation>
    </message>
    <message>
        <source>This file is damaged, cut short, or not compressed in the way its name says.</source>
        <translation>這個檔案已損毀、不完整，或壓縮方式與檔名不符。</translation>
    </message>
    <message>
        <source>%1 has several columns named &quot;%2&quot;. Give the column&apos;s number.</source>
        <translation>%1 有多個名為「%2」的欄。請改用欄的編號。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. %3</source>
        <translation>%1 沒有「%2」這一欄。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding. Try UTF-8, UTF-16, Windows-1252, Big5 or GBK.</source>
        <translation>「%1」不是已知的編碼。請試試 UTF-8、UTF-16、Windows-1252、Big5 或 GBK。</translation>
    </message>
    <message>
        <source>Java has no such escape. For a backslash, as in a regular expression, write two.</source>
        <translation>Java 沒有這種跳脫序列。要表示反斜線（例如在正規表示式中），請寫兩個。</translation>
    </message>
    <message>
        <source>sets within sets are not supported</source>
        <translation>不支援巢狀的字元集合</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of &quot;%2&quot;. %3</source>
        <translation>&quot;%1&quot; 不是 &quot;%2&quot; 其中之一。%3</translation>
    </message>
    <message>
        <source>This file is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>這個檔案不是 UTF-8 文字。請以 UTF-8 重新儲存。</translation>
    </message>
    <message>
        <source>This file&apos;s columns differ from the first file&apos;s, so their rows cannot share one header. Export CSV instead.</source>
        <translation>這個檔案的欄與第一個檔案不同，所以無法共用一個標題列。請改為匯出 CSV。</translation>
    </message>
    <message>
        <source>Java cannot name the field &quot;%1&quot;. Rename it first, with letters, digits and _ only.</source>
        <translation>Java 無法使用「%1」這個欄位名稱。請先重新命名，只能用字母、數字和 _。</translation>
    </message>
    <message>
        <source>These ranges follow a Java sort comparator, which a partitioner cannot call.</source>
        <translation>這些範圍是依 Java 排序比較器決定的，而分區器無法呼叫它。</translation>
    </message>
    <message>
        <source>A Java variable cannot hold a date or a missing value as &quot;%1&quot; does, so this form has no equal in Java.</source>
        <translation>Java 變數無法像「%1」那樣存放日期或缺值，所以這個表單沒有對等的 Java。</translation>
    </message>
    <message>
        <source>Mend the job first: it has no records yet.</source>
        <translation>請先修正作業：它還沒有任何記錄。</translation>
    </message>
    <message>
        <source>A sum of &quot;%1&quot; may be too large for a Java long, so this form has no equal in Java.</source>
        <translation>「%1」的總和可能超出 Java long 的範圍，所以這個表單沒有對等的 Java。</translation>
    </message>
    <message>
        <source>This is empty, so it has no columns to sort by.</source>
        <translation>內容是空的，沒有可以排序的欄。</translation>
    </message>
    <message>
        <source>This job does not fit in memory: it needs more than the %1 MB that Shufflescope may use here. Run it on Hadoop (the Hadoop menu, or shufflescope-cli hadoop run), or on part of the input.</source>
        <translation>這個作業放不進記憶體：它需要的量超過 Shufflescope 在這裡可用的 %1 MB。請改到 Hadoop 上執行（Hadoop 選單，或 shufflescope-cli hadoop run），或只處理部分輸入。</translation>
    </message>
    <message>
        <source>There is no local copy of the input to look at, so the job must give input.separator and input.header.</source>
        <translation>本機沒有輸入的副本可供檢視，所以作業必須指定 input.separator 和 input.header。</translation>
    </message>
    <message>
        <source>Hadoop reads line by line, so it cannot read this line break inside a CSV cell.</source>
        <translation>Hadoop 逐行讀取，所以無法讀取 CSV 儲存格內的這個換行。</translation>
    </message>
    <message>
        <source>Hadoop cannot find the line ends of %1 text. Save the input as UTF-8.</source>
        <translation>Hadoop 找不到 %1 文字的行尾。請將輸入存成 UTF-8。</translation>
    </message>
    <message>
        <source>On Hadoop, offset would count the bytes of this encoding. Save the input as UTF-8.</source>
        <translation>在 Hadoop 上，offset 會以這種編碼的位元組計算。請將輸入存成 UTF-8。</translation>
    </message>
    <message>
        <source>There is no local copy of the input to find the column of &quot;%1&quot; in. Give its number.</source>
        <translation>本機沒有輸入的副本，找不到「%1」是哪一欄。請指定欄的編號。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an order field, which the exported job cannot read. Sort by a field of a plain type.</source>
        <translation>「%1」是排序輔助欄位，匯出的作業無法讀取。請改用一般型別的欄位排序。</translation>
    </message>
    <message>
        <source>An exported job can have at most %1 split points.</source>
        <translation>匯出的作業最多只能有 %1 個分割點。</translation>
    </message>
    <message>
        <source>This needs a JDK, and %1 was not found. Install one (on Debian or Ubuntu, default-jdk-headless), or set JAVA_HOME.</source>
        <translation>這需要 JDK，但找不到 %1。請安裝 JDK（Debian 或 Ubuntu 上是 default-jdk-headless），或設定 JAVA_HOME。</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 失敗：
%2</translation>
    </message>
    <message>
        <source>Hadoop was not found. Unpack a release from hadoop.apache.org and put its bin folder on PATH, or set HADOOP_CLASSPATH to Hadoop&apos;s jars.</source>
        <translation>找不到 Hadoop。請從 hadoop.apache.org 下載並解開，把它的 bin 資料夾加入 PATH，或將 HADOOP_CLASSPATH 設為 Hadoop 的 jar 檔。</translation>
    </message>
    <message>
        <source>This already exists, and Hadoop writes only to a new folder.</source>
        <translation>這個位置已經存在，而 Hadoop 只會寫入新的資料夾。</translation>
    </message>
    <message>
        <source>The job failed on Hadoop: %1</source>
        <translation>作業在 Hadoop 上失敗：%1</translation>
    </message>
    <message>
        <source>%1, line %2: %3 here, and %4 on Hadoop.</source>
        <translation>%1 第 %2 行：這裡是 %3，Hadoop 上是 %4。</translation>
    </message>
    <message>
        <source>The finding %1 explains this: %2</source>
        <translation>檢查結果 %1 可以解釋這個差異：%2</translation>
    </message>
    <message>
        <source>No order-dependent finding explains this.</source>
        <translation>沒有 order-dependent 檢查結果可以解釋這個差異。</translation>
    </message>
    <message>
        <source>Identical: Hadoop wrote the same %1 in %2.</source>
        <translation>完全相同：Hadoop 寫出同樣的 %1，共 %2。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s output differs.</source>
        <translation>Hadoop 的輸出不同。</translation>
    </message>
    <message>
        <source>The job failed here: %1</source>
        <translation>作業在這裡失敗：%1</translation>
    </message>
    <message>
        <source>It fails in both places.</source>
        <translation>兩邊都失敗。</translation>
    </message>
    <message>
        <source>It fails here, but not on Hadoop.</source>
        <translation>在這裡失敗，但在 Hadoop 上成功。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for part of the header. If it is data, set input.header to false and input.skip to %2.</source>
        <translation>「%1」被當成標頭的一部分。如果它是資料，請將 input.header 設為 false，並將 input.skip 設為 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for a footer, not a record. If it is data, set input.skip to the number of lines above the header.</source>
        <translation>「%1」被當成表尾，而不是記錄。如果它是資料，請將 input.skip 設為標頭上方的行數。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number or a date, so it sorts after those in &quot;%2&quot;.</source>
        <translation>「%1」不是數字或日期，所以排在「%2」中那些值的後面。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sorts by its numbers alone, although &quot;%2&quot; follows some and &quot;%3&quot; others.</source>
        <translation>「%1」只依數字排序，雖然有些數字後面是「%2」，有些是「%3」。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 columns when cut at two or more blanks, and the header has %3. Set input.separator, or read it in the fixed format.</source>
        <translation>「%1」以兩個以上的空白切開後有 %2 欄，但標頭有 %3 欄。請設定 input.separator，或改用固定寬度格式讀取。</translation>
    </message>
    <message>
        <source>Only Hadoop can read %1. Use Run on Hadoop, or a local copy.</source>
        <translation>只有 Hadoop 能讀取 %1。請使用「在 Hadoop 上執行」，或改用本機副本。</translation>
    </message>
    <message>
        <source>a write that fetches two values</source>
        <translation>一次取出兩個值的 write</translation>
    </message>
    <message>
        <source>a %1 that is used as a value</source>
        <translation>被當成值使用的 %1</translation>
    </message>
    <message>
        <source>a string of more than %1 bytes</source>
        <translation>超過 %1 位元組的字串</translation>
    </message>
    <message>
        <source>a switch that gives only null</source>
        <translation>只會得到 null 的 switch</translation>
    </message>
    <message>
        <source>a for loop that declares variables of two types</source>
        <translation>宣告兩種型別變數的 for 迴圈</translation>
    </message>
    <message>
        <source>This cannot be exported as Java: %1.</source>
        <translation>這無法匯出成 Java：%1。</translation>
    </message>
    <message>
        <source>write the first %1</source>
        <translation>寫出第一筆的 %1</translation>
    </message>
    <message>
        <source>Those with a tick are done. Each builds on the ones before it.</source>
        <translation>打勾的已經完成。每一課都以前面的課程為基礎。</translation>
    </message>
    <message>
        <source>How the file is read</source>
        <translation>檔案的讀取方式</translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>讀取的結果</translation>
    </message>
    <message>
        <source>The file as typed</source>
        <translation>檔案的原始內容</translation>
    </message>
    <message>
        <source>Drag across a line to mark a field. It replaces those that it overlaps.</source>
        <translation>在一行上拖曳即可標出欄位，並取代與它重疊的欄位。</translation>
    </message>
    <message>
        <source>To mark fields by dragging across a line, choose the format Fixed width.</source>
        <translation>若要用拖曳的方式標出欄位，請選擇「固定寬度」格式。</translation>
    </message>
    <message>
        <source>1 is bad</source>
        <translation>1 行有問題</translation>
    </message>
    <message>
        <source>%1 are bad</source>
        <translation>%1 行有問題</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>預覽…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>驗證</translation>
    </message>
    <message>
        <source>Run on Hadoop</source>
        <translation>在 Hadoop 上執行</translation>
    </message>
    <message>
        <source>Verify on Hadoop</source>
        <translation>在 Hadoop 上驗證</translation>
    </message>
    <message>
        <source>the job&apos;s own, or a path or URI such as hdfs:///data</source>
        <translation>作業本身的輸入，或 hdfs:///data 之類的路徑或 URI</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Hadoop&apos;s log</source>
        <translation>Hadoop 的日誌</translation>
    </message>
    <message>
        <source>New output folder or URI</source>
        <translation>新的輸出資料夾或 URI</translation>
    </message>
    <message>
        <source>-D options</source>
        <translation>-D 選項</translation>
    </message>
    <message>
        <source>It did not finish.</source>
        <translation>沒有完成。</translation>
    </message>
    <message>
        <source>Hadoop wrote %1</source>
        <translation>Hadoop 已寫入 %1</translation>
    </message>
    <message>
        <source>Ha&amp;doop</source>
        <translation>Ha&amp;doop</translation>
    </message>
    <message>
        <source>See the &amp;Java</source>
        <translation>檢視 Java(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Export as a Maven Project…</source>
        <translation>匯出為 Maven 專案(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Run on Hadoop…</source>
        <translation>在 Hadoop 上執行(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Verify on Hadoop</source>
        <translation>在 Hadoop 上驗證(&amp;V)</translation>
    </message>
    <message>
        <source>Choose a folder for the project</source>
        <translation>選擇專案的資料夾</translation>
    </message>
    <message>
        <source>Export as a Maven project</source>
        <translation>匯出為 Maven 專案</translation>
    </message>
    <message>
        <source>This folder is not empty. Replace any pom.xml, README.md and classes of the same names in it?</source>
        <translation>這個資料夾不是空的。要取代其中的 pom.xml、README.md 和同名的類別嗎？</translation>
    </message>
    <message>
        <source>The stage&apos;s Java class</source>
        <translation>這個階段的 Java 類別</translation>
    </message>
    <message>
        <source>In the driver:</source>
        <translation>在 driver 中：</translation>
    </message>
    <message>
        <source>This job cannot be exported</source>
        <translation>這個作業無法匯出</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>Keep these</source>
        <translation>保留現有記錄</translation>
    </message>
    <message>
        <source>Shufflescope was not closed properly, and &quot;%1&quot; had unsaved edits.</source>
        <translation>Shufflescope 上次沒有正常關閉，「%1」有尚未儲存的編輯。</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>還原編輯</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>捨棄編輯</translation>
    </message>
    <message>
        <source>%1 has changed. The records here are from before that.</source>
        <translation>%1 已經變更。這裡的記錄是變更之前的。</translation>
    </message>
    <message>
        <source>%1 is gone. Its records are still here, and can be exported.</source>
        <translation>%1 已經不存在。它的記錄還在這裡，仍然可以匯出。</translation>
    </message>
    <message>
        <source>&amp;How the File Is Read…</source>
        <translation>檔案的讀取方式(&amp;H)…</translation>
    </message>
    <message>
        <source>Select a record first, and Ctrl-click records of other groups</source>
        <translation>請先選取一筆記錄，再按住 Ctrl 點選其他群組的記錄</translation>
    </message>
    <message>
        <source>Hadoop sorts keys, and promises no order for the values of one key. Secondary sort gets the values in order by moving them into the key. Say that you want each year&apos;s readings, coldest first. The year is the natural key, and it takes four rules:</source>
        <translation>Hadoop 只排序鍵，不保證同一個鍵的值有任何順序。二次排序把值移進鍵裡，讓值也照順序排好。假設你要每一年的溫度，由低到高。年份是自然鍵，總共需要四條規則：</translation>
    </message>
    <message>
        <source>Emit the key (year, temp), so that the sort can see the reading.</source>
        <translation>送出鍵 (year, temp)，排序才看得到溫度。</translation>
    </message>
    <message>
        <source>Look at the year alone. A hash of the whole key would send one year to several reducers. With one reducer, that fault stays hidden.</source>
        <translation>只看年份。用整個鍵的雜湊會把同一年送到好幾個 reducer。只有一個 reducer 時，這個錯誤不會顯現。</translation>
    </message>
    <message>
        <source>Compare the year, then the reading. The year must come first, or its records will not be neighbours.</source>
        <translation>先比年份，再比溫度。年份必須放在前面，否則同一年的記錄不會相鄰。</translation>
    </message>
    <message>
        <source>Compare the year alone. Hadoop asks only about neighbours: 0 keeps them in one reduce call, and anything else opens the next.</source>
        <translation>只比年份。Hadoop 只詢問相鄰的記錄：0 讓它們留在同一次 reduce 呼叫，其他結果則開始下一次呼叫。</translation>
    </message>
    <message>
        <source>Each reduce call now gets one year, in order. Every record is delivered, whether or not the reducer reads it. The call starts with the first key, so an ascending sort gives it the minimum. The key is one object, and it changes as each value is read.</source>
        <translation>現在每次 reduce 呼叫會依序收到一個年份的記錄。不論 reducer 有沒有讀取，每筆記錄都會送達。呼叫從第一個鍵開始，所以遞增排序得到的是最小值。鍵是同一個物件，每讀一個值就會改變。</translation>
    </message>
    <message>
        <source>To see each rule at work, take lessons 1 to 5 under Teach.</source>
        <translation>想看每條規則如何運作，請從「教學」選單上第 1 到 5 課。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Secondary Sort in One Page</source>
        <translation>一頁看懂二次排序(&amp;S)</translation>
    </message>
    <message>
        <source>Secondary sort</source>
        <translation>二次排序</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵(&amp;K)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>關於(&amp;A)</translation>
    </message>
    <message>
        <source>Shufflescope %1, with Qt %2.

The source is under the MIT licence. This program links Qt Charts, and so is under the GPL, version 3.</source>
        <translation>Shufflescope %1，使用 Qt %2。

原始碼採用 MIT 授權。本程式連結 Qt Charts，因此適用 GPL 第 3 版。</translation>
    </message>
    <message>
        <source>It subtracts, and a difference that does not fit in an int wraps round to the other sign, or loses its fraction.</source>
        <translation>它用了減法，而放不進 int 的差會溢位變成相反的正負號，或是失去小數部分。</translation>
    </message>
    <message>
        <source>fullest: %1</source>
        <translation>最多：%1</translation>
    </message>
    <message>
        <source>median: %1</source>
        <translation>中位：%1</translation>
    </message>
    <message>
        <source>emptiest: %1</source>
        <translation>最少：%1</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>keep only some groups</source>
        <translation>只保留部分群組</translation>
    </message>
    <message>
        <source>Kept %1. Undo brings the rest back</source>
        <translation>已保留 %1。復原即可取回其餘的記錄</translation>
    </message>
    <message>
        <source>Kept a sample of %1. Undo brings the rest back</source>
        <translation>已保留 %1的樣本。復原即可取回其餘的記錄</translation>
    </message>
    <message>
        <source>&amp;Keep Only the Selected Groups</source>
        <translation>只保留選取的群組(&amp;K)</translation>
    </message>
    <message>
        <source>%1 On the command line: %2.</source>
        <translation>%1 命令列選項：%2。</translation>
    </message>
    <message>
        <source>In the sample of the input: %1</source>
        <translation>在輸入的樣本中：%1</translation>
    </message>
    <message>
        <source>Only Hadoop can reach %1. Give a path on this machine.</source>
        <translation>只有 Hadoop 能存取 %1。請提供這台電腦上的路徑。</translation>
    </message>
    <message>
        <source>Java may read other characters from %1 text. Save the input as UTF-8.</source>
        <translation>Java 可能把 %1 文字讀成不同的字元。請將輸入另存為 UTF-8。</translation>
    </message>
    <message>
        <source>With its classes spelled out, this pattern is too long for a Java string.</source>
        <translation>展開字元類別後，這個樣式超過 Java 字串的長度上限。</translation>
    </message>
    <message>
        <source>This pattern repeats a part that can match nothing, as (a*)+ does, and Java finds other groups then. Make that part match at least one character.</source>
        <translation>這個樣式重複了可以比對到空字串的部分，例如 (a*)+，此時 Java 會得到不同的群組。請讓該部分至少比對一個字元。</translation>
    </message>
    <message>
        <source>Here %1 can match between the bytes of one character, and in Java it cannot. Write the pattern without it.</source>
        <translation>在這裡，%1 可以比對到一個字元的位元組之間，在 Java 則不行。請改寫樣式，不要使用它。</translation>
    </message>
    <message>
        <source>%1 was not as an export left it, so it is kept as %2.</source>
        <translation>%1 不是先前匯出的原樣，因此另存為 %2。</translation>
    </message>
    <message>
        <source>%1 was not as an export left it, so it stays. This job does not use it.</source>
        <translation>%1 不是先前匯出的原樣，因此予以保留。這個作業不會用到它。</translation>
    </message>
    <message>
        <source>This file starts with the byte order mark of UTF-8, which Hadoop drops, but input.encoding is %1.</source>
        <translation>這個檔案以 UTF-8 的位元組順序記號開頭，Hadoop 會將它略去，但 input.encoding 是 %1。</translation>
    </message>
    <message>
        <source>The rows of this file start on line %1, and those of the first file on line %2. The exported job needs them on the same line.</source>
        <translation>這個檔案的資料列從第 %1 行開始，第一個檔案則從第 %2 行開始。匯出的作業需要它們從同一行開始。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sorts as text: 10 comes before 9. If cells such as &quot;%2&quot; are dates, set input.date_order.</source>
        <translation>「%1」以文字排序：10 排在 9 之前。若「%2」這類儲存格是日期，請設定 input.date_order。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sorts as text, so within cells such as &quot;%2&quot;, 10 comes before 9.</source>
        <translation>「%1」以文字排序，所以在「%2」這類儲存格中，10 排在 9 之前。</translation>
    </message>
    <message>
        <source>The dates in &quot;%1&quot; were read with the year last, but it may as well come first. Set input.date_order to &quot;ymd&quot;, &quot;dmy&quot; or &quot;mdy&quot;.</source>
        <translation>「%1」的日期是以年份在最後讀入的，但年份也可能在最前面。請將 input.date_order 設為 &quot;ymd&quot;、&quot;dmy&quot; 或 &quot;mdy&quot;。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the years 00 to 68 were read as 2000 to 2068, and 69 to 99 as 1969 to 1999.</source>
        <translation>在「%1」中，年份 00 到 68 讀成 2000 到 2068，69 到 99 讀成 1969 到 1999。</translation>
    </message>
    <message>
        <source>Dates in &quot;%1&quot; have no year, so January always comes before December.</source>
        <translation>「%1」的日期沒有年份，所以一月一律排在十二月之前。</translation>
    </message>
    <message>
        <source>A date holds microseconds, so the finer digits in &quot;%1&quot; are dropped. To sort by them, give the field pattern = &quot;*&quot;.</source>
        <translation>日期只精確到微秒，所以「%1」中更細的位數會被捨去。若要依這些位數排序，請為欄位加上 pattern = &quot;*&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was read as %2, but its mark may mean something else. Set input.decimal to &quot;.&quot; or &quot;,&quot;.</source>
        <translation>「%1」被讀成 %2，但其中的符號可能另有意思。請將 input.decimal 設為 &quot;.&quot; 或 &quot;,&quot;。</translation>
    </message>
    <message>
        <source>Field &quot;%1&quot;: in &quot;%2&quot;, either the day or the month may come first. Set input.date_order to &quot;dmy&quot; or &quot;mdy&quot;, or to &quot;ymd&quot; if the year does.</source>
        <translation>欄位「%1」：「%2」可能是日在前，也可能是月在前。請將 input.date_order 設為 &quot;dmy&quot; 或 &quot;mdy&quot;；若是年在前，請設為 &quot;ymd&quot;。</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>它的欄有：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2 text: it is damaged or cut short, or input.encoding is not the encoding that the file was saved in.</source>
        <translation>「%1」不是 %2 文字：可能已損毀或被截斷，或 input.encoding 不是檔案儲存時的編碼。</translation>
    </message>
    <message>
        <source>The name of %1 is not UTF-8 text, so it cannot be opened. Rename it.</source>
        <translation>%1 的名稱不是 UTF-8 文字，因此無法開啟。請重新命名。</translation>
    </message>
    <message>
        <source>Cannot read the folder %1: %2</source>
        <translation>無法讀取資料夾 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was read as a record, because its numbers are not the sums of the rows.</source>
        <translation>「%1」被讀成一筆記錄，因為其中的數字不是各列的總和。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for the header, but it could be a record. If it is one, set input.header to false.</source>
        <translation>「%1」被當成標頭，但它也可能是記錄。若是記錄，請將 input.header 設為 false。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was read as a record, but it could be the header. If it is, set input.header to true.</source>
        <translation>「%1」被讀成一筆記錄，但它也可能是標頭。若是標頭，請將 input.header 設為 true。</translation>
    </message>
    <message>
        <source>The rows were cut at &quot;%1&quot;, but &quot;%2&quot; fits as well. To choose, set input.separator.</source>
        <translation>各列是以「%1」切開的，但「%2」也同樣合適。請設定 input.separator 來選擇。</translation>
    </message>
    <message>
        <source>Quotes join %1 lines into one record here, although each could be a record. If the quotes are only text, set input.format to &quot;split&quot;.</source>
        <translation>引號在此把 %1 行連成一筆記錄，但每一行也可能各是一筆記錄。若引號只是文字，請將 input.format 設為 &quot;split&quot;。</translation>
    </message>
    <message>
        <source>%1 skipped at the top</source>
        <translation>開頭略過 %1 行</translation>
    </message>
    <message>
        <source>%1 in the title</source>
        <translation>標題 %1 行</translation>
    </message>
    <message>
        <source>%1 in the header</source>
        <translation>標頭 %1 行</translation>
    </message>
    <message>
        <source>%1 in the footer</source>
        <translation>表尾 %1 行</translation>
    </message>
    <message>
        <source>%1 blank</source>
        <translation>空白 %1 行</translation>
    </message>
    <message>
        <source>%1 bad</source>
        <translation>有誤 %1 行</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>1 line is not a record</source>
        <translation>有 1 行不是記錄</translation>
    </message>
    <message>
        <source>%1 lines are not records</source>
        <translation>有 %1 行不是記錄</translation>
    </message>
    <message>
        <source>puts the smaller value first</source>
        <translation>把較小的值排在前面</translation>
    </message>
    <message>
        <source>%1 puts the smaller first</source>
        <translation>%1 把較小的排在前面</translation>
    </message>
    <message>
        <source>%1 has the type %2, which has no methods.</source>
        <translation>%1 的型別是 %2，沒有任何方法。</translation>
    </message>
    <message>
        <source>This is always false: Hadoop&apos;s %1 never equals Java&apos;s %2, whatever they hold. Call %3 on the %1 first.</source>
        <translation>這永遠是 false：不論內容為何，Hadoop 的 %1 都不等於 Java 的 %2。請先對 %1 呼叫 %3。</translation>
    </message>
    <message>
        <source>equals on a DoubleWritable: compare what get() gives</source>
        <translation>DoubleWritable 的 equals：請比較 get() 的結果</translation>
    </message>
    <message>
        <source>Unreachable statement: the code can never get here.</source>
        <translation>無法到達的陳述式：程式永遠不會執行到這裡。</translation>
    </message>
    <message>
        <source>%1 has the type %2, which Java does not turn into %3. Call %4 on it.</source>
        <translation>%1 的型別是 %2，Java 不會把它轉成 %3。請對它呼叫 %4。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; might not have a value yet. Give it one where it is declared.</source>
        <translation>變數「%1」可能還沒有值。請在宣告時給它一個值。</translation>
    </message>
    <message>
        <source>%1 has the type %2, not that of its field. Read the field with its getter.</source>
        <translation>%1 的型別是 %2，不是其欄位的型別。請用 getter 讀取欄位。</translation>
    </message>
    <message>
        <source>%1 asks whether %2 and %3 are one object, not whether their values are equal. Two boxes or Writables can hold the same number and still differ. Compare them with equals, or as primitives.</source>
        <translation>%1 問的是 %2 和 %3 是否為同一個物件，而不是值是否相等。兩個包裝物件或 Writable 即使數字相同也可能不同。請用 equals 或以基本型別比較。</translation>
    </message>
    <message>
        <source>%1 is null. On Hadoop a mapper fails at that, and a reducer leaves it out with its separator. Write NullWritable.get() for that.</source>
        <translation>%1 是 null。在 Hadoop 上，mapper 會因此失敗，reducer 則會連同分隔符號一起省略它。若要如此，請寫 NullWritable.get()。</translation>
    </message>
    <message>
        <source>a write of neither a key nor a value</source>
        <translation>既沒有鍵也沒有值的 write</translation>
    </message>
    <message>
        <source>Hadoop&apos;s write takes a key and a value.</source>
        <translation>Hadoop 的 write 需要一個鍵和一個值。</translation>
    </message>
    <message>
        <source>This class must be a %1 itself. What it would inherit from any other class was not pasted.</source>
        <translation>這個類別本身必須是 %1。它從其他類別繼承的內容沒有貼上。</translation>
    </message>
    <message>
        <source>%1 takes %2 types between &lt; and &gt;.</source>
        <translation>%1 的 &lt; 和 &gt; 之間需要 %2 個型別。</translation>
    </message>
    <message>
        <source>Hadoop would never call this method, because it only overloads %1(%2) and does not override it. Give it those parameter types.</source>
        <translation>Hadoop 永遠不會呼叫這個方法，因為它只是多載 %1(%2)，並沒有覆寫。請改用這些參數型別。</translation>
    </message>
    <message>
        <source>A constructor must have its class&apos;s name, %1.</source>
        <translation>建構子必須與類別同名：%1。</translation>
    </message>
    <message>
        <source>Hadoop makes this class by a constructor without parameters. Paste only that one.</source>
        <translation>Hadoop 以沒有參數的建構子建立這個類別。請只貼上那一個。</translation>
    </message>
    <message>
        <source>a constructor that does more than call super</source>
        <translation>除了呼叫 super 還做其他事的建構子</translation>
    </message>
    <message>
        <source>%1 must return %2.</source>
        <translation>%1 必須傳回 %2。</translation>
    </message>
    <message>
        <source>To override Hadoop&apos;s method, %1 must be public and not static.</source>
        <translation>要覆寫 Hadoop 的方法，%1 必須是 public 且不是 static。</translation>
    </message>
    <message>
        <source>Hadoop cannot make an inner class that is not static: it would throw a NoSuchMethodException.</source>
        <translation>Hadoop 無法建立非 static 的內部類別，會擲出 NoSuchMethodException。</translation>
    </message>
    <message>
        <source>arguments of super here</source>
        <translation>這裡的 super 引數</translation>
    </message>
    <message>
        <source>The comparator needs a constructor that calls super(YourKey.class, true). Without the true, Hadoop makes no keys to compare, and throws a NullPointerException.</source>
        <translation>比較器需要一個呼叫 super(YourKey.class, true) 的建構子。少了 true，Hadoop 不會建立用來比較的鍵，而會擲出 NullPointerException。</translation>
    </message>
    <message>
        <source>a key class that extends another</source>
        <translation>繼承其他類別的鍵類別</translation>
    </message>
    <message>
        <source>the old API&apos;s OutputCollector and Reporter</source>
        <translation>舊版 API 的 OutputCollector 和 Reporter</translation>
    </message>
    <message>
        <source>Hadoop gives map a line&apos;s offset as a LongWritable, and the line as a Text. With other types it would throw a ClassCastException.</source>
        <translation>Hadoop 傳給 map 的是 LongWritable 的位移和 Text 的一行文字。用其他型別會擲出 ClassCastException。</translation>
    </message>
    <message>
        <source>Hadoop takes the first argument of write for the key, so map.key must be the first of map.fields.</source>
        <translation>Hadoop 把 write 的第一個引數當成鍵，所以 map.key 必須是 map.fields 的第一個。</translation>
    </message>
    <message>
        <source>%1 is kept without a copy. Hadoop reuses that object, and overwrites it as each value is fetched. Keep what get() or toString() gives, or a new Writable of that.</source>
        <translation>%1 未經複製就被保留。Hadoop 會重複使用這個物件，每取一個值就覆寫它。請保留 get() 或 toString() 的結果，或用它建立新的 Writable。</translation>
    </message>
    <message>
        <source>The final field &quot;%1&quot; needs its value here.</source>
        <translation>final 欄位「%1」必須在這裡給值。</translation>
    </message>
    <message>
        <source>On Hadoop, &quot;%1&quot; keeps its contents from one call to the next, though it is final. Declare it inside the method or, to keep it, in reduce.state.</source>
        <translation>在 Hadoop 上，「%1」雖然是 final，內容仍會保留到下一次呼叫。請在方法內宣告；若要保留，請放在 reduce.state。</translation>
    </message>
    <message>
        <source>map is given the line and its offset, so no field can be named line, file or offset.</source>
        <translation>map 會收到整行文字和它的位移，所以欄位不能命名為 line、file 或 offset。</translation>
    </message>
    <message>
        <source>Hadoop would never call this method, because it does not override cleanup(Context).</source>
        <translation>Hadoop 永遠不會呼叫這個方法，因為它沒有覆寫 cleanup(Context)。</translation>
    </message>
    <message>
        <source>A local variable cannot be %1. What lives between calls belongs in reduce.state.</source>
        <translation>區域變數不能是 %1。要在呼叫之間保留的東西請放在 reduce.state。</translation>
    </message>
    <message>
        <source>a class of %1 fields</source>
        <translation>有 %1 個欄位的類別</translation>
    </message>
    <message>
        <source>The code takes the key for %1, but map.key makes it %2. Hadoop would throw a ClassCastException.</source>
        <translation>程式碼把鍵當成 %1，但依 map.key 它是 %2。Hadoop 會擲出 ClassCastException。</translation>
    </message>
    <message>
        <source>The code takes the value for %1, but map.value makes it %2. Hadoop would throw a ClassCastException.</source>
        <translation>程式碼把值當成 %1，但依 map.value 它是 %2。Hadoop 會擲出 ClassCastException。</translation>
    </message>
    <message>
        <source>The code takes one object for both %1 and %2. Hadoop would throw a ClassCastException.</source>
        <translation>程式碼把同一個物件既當成 %1 又當成 %2。Hadoop 會擲出 ClassCastException。</translation>
    </message>
    <message>
        <source>The result depends on how your class declares &quot;%1&quot;, and that class was not pasted. Say which it is, by adding one of &quot;%2&quot; to the list java.fields.</source>
        <translation>結果取決於你的類別如何宣告「%1」，而那個類別沒有貼上。請把 &quot;%2&quot; 其中之一加入 java.fields 清單，說明是哪一種。</translation>
    </message>
    <message>
        <source>The code of %1 was not pasted. If it %2, add &quot;%1&quot; to the list java.assume. If not, write out here what it does.</source>
        <translation>%1 的程式碼沒有貼上。如果它%2，請把 &quot;%1&quot; 加入 java.assume 清單；否則請在這裡寫出它的做法。</translation>
    </message>
    <message>
        <source>compares field by field, ascending</source>
        <translation>逐欄位遞增比較</translation>
    </message>
    <message>
        <source>compares all the fields</source>
        <translation>比較所有欄位</translation>
    </message>
    <message>
        <source>is 31 * h + each field&apos;s hash, from h = 0</source>
        <translation>是從 h = 0 開始的 31 * h + 各欄位的雜湊值</translation>
    </message>
    <message>
        <source>joins the fields with TABs</source>
        <translation>以 TAB 連接各欄位</translation>
    </message>
    <message>
        <source>Cast %1 to its own class first.</source>
        <translation>請先把 %1 轉型為它自己的類別。</translation>
    </message>
    <message>
        <source>the flags, the width and the precision of &quot;%1&quot; do not go together.</source>
        <translation>「%1」的旗標、寬度和精確度不能這樣搭配。</translation>
    </message>
    <message>
        <source>%1 is not a character.</source>
        <translation>%1 不是字元。</translation>
    </message>
    <message>
        <source>a replacement can use at most 9 groups</source>
        <translation>取代字串最多只能用 9 個群組</translation>
    </message>
    <message>
        <source>A job&apos;s Java can use \b, \B and (?i) only on ASCII text, and &quot;%1&quot; is not.</source>
        <translation>工作的 Java 只能對 ASCII 文字使用 \b、\B 和 (?i)，而「%1」不是。</translation>
    </message>
    <message>
        <source>This text ends in a line break, before which Java&apos;s $ matches too. Write \z.</source>
        <translation>這段文字以換行結尾，而 Java 的 $ 也會在它之前相符。請改寫成 \z。</translation>
    </message>
    <message>
        <source>a bracket has no partner</source>
        <translation>有括號沒有配對</translation>
    </message>
    <message>
        <source>the part from &quot;%1&quot; is wrong, or not in the subset</source>
        <translation>從「%1」開始的部分有誤，或不在子集內</translation>
    </message>
    <message>
        <source>it repeats something that can be empty</source>
        <translation>它重複了可能為空的內容</translation>
    </message>
    <message>
        <source>Java&apos;s (?i) ignores case only in ASCII</source>
        <translation>Java 的 (?i) 只對 ASCII 忽略大小寫</translation>
    </message>
    <message>
        <source>Java works here on half of a character such as an emoji (a surrogate pair), which a job&apos;s Java cannot do.</source>
        <translation>Java 在這裡會處理半個字元，例如半個表情符號（代理對），工作的 Java 做不到。</translation>
    </message>
    <message>
        <source>The reducers together took too many steps. Shorten the loops, or use fewer reducers.</source>
        <translation>所有 reducer 合計執行了太多步。請縮短迴圈，或減少 reducer 數量。</translation>
    </message>
    <message>
        <source>This file is part of a program, not data. Open the data that the program reads, then paste its comparator, partitioner or reducer into a stage. To read the code itself as data, name it as input.path in a job file.</source>
        <translation>這個檔案是程式的一部分，不是資料。請開啟程式要讀的資料，再把它的比較器、分區器或 reducer 貼到某個階段。若要把程式碼本身當成資料，請在工作檔的 input.path 指定它。</translation>
    </message>
    <message>
        <source>A key can have at most %1 parts between dots.</source>
        <translation>一個鍵名最多只能有 %1 個以點分隔的部分。</translation>
    </message>
    <message>
        <source>A job or lesson file can have at most %1 tables and lists.</source>
        <translation>工作檔或課程檔最多只能有 %1 個表格與清單。</translation>
    </message>
    <message>
        <source>Expected one of the types %1, then a field&apos;s name, such as &quot;Text city&quot;.</source>
        <translation>應為 %1 其中一種型別，再接欄位名稱，例如 &quot;Text city&quot;。</translation>
    </message>
    <message>
        <source>this is a folder, a disk or a socket, and not a file.</source>
        <translation>這是資料夾、磁碟或 socket，不是檔案。</translation>
    </message>
    <message>
        <source>this folder cannot be listed, so its earlier parts cannot be found.</source>
        <translation>無法列出這個資料夾的內容，因此找不到先前的 part 檔。</translation>
    </message>
    <message>
        <source>These rows have no separator, so they cannot be converted. Export the output instead, or choose a name that ends in .txt.</source>
        <translation>這些列沒有分隔符號，因此無法轉換。請改為匯出輸出，或選擇以 .txt 結尾的名稱。</translation>
    </message>
    <message>
        <source>Not saved: only a name that ends in .toml opens as a job.</source>
        <translation>未儲存：檔名必須以 .toml 結尾，才能當成作業開啟。</translation>
    </message>
    <message>
        <source>Not saved, because it would not open again. %1</source>
        <translation>未儲存，因為存了之後會無法再開啟。%1</translation>
    </message>
    <message>
        <source>Shufflescope does not write .%1 files. End the name in .csv, .tsv, .jsonl or .txt, and add .gz or .bz2 to compress it.</source>
        <translation>Shufflescope 不會寫出 .%1 檔。檔名請以 .csv、.tsv、.jsonl 或 .txt 結尾；要壓縮，再加上 .gz 或 .bz2。</translation>
    </message>
    <message>
        <source>The jobs of a lesson&apos;s scenes can be at most %1 MB in all, without their data. Split the lesson here.</source>
        <translation>一份課程各場景的工作，不含資料合計最多 %1 MB。請從這裡把課程分開。</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 scenes. Split it here.</source>
        <translation>一份課程最多只能有 %1 個場景。請從這裡把它分開。</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>start over</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>%1, scene %2</source>
        <translation>%1，場景 %2</translation>
    </message>
    <message>
        <source>describe your classes</source>
        <translation>描述你的類別</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>重新詢問</translation>
    </message>
    <message>
        <source>You described your classes: %1</source>
        <translation>你對類別的描述：%1</translation>
    </message>
    <message>
        <source>Mend the job first: these rows are from before it broke.</source>
        <translation>請先修正作業：這些資料列是出錯之前的結果。</translation>
    </message>
    <message>
        <source>Not checked since your last change</source>
        <translation>上次變更之後尚未檢查</translation>
    </message>
    <message>
        <source>The checks start again once the job runs.</source>
        <translation>作業能執行之後，就會重新檢查。</translation>
    </message>
    <message>
        <source>Whoever gets the hand-out can read all of this file, which is outside the job&apos;s folder or hidden:</source>
        <translation>拿到講義的人都能讀到這個檔案的全部內容，而它位於作業的資料夾之外，或是隱藏檔：</translation>
    </message>
    <message>
        <source>Put It Inside</source>
        <translation>放進講義</translation>
    </message>
    <message>
        <source>Save a hand-out with %1 inside</source>
        <translation>儲存內含 %1 的講義</translation>
    </message>
    <message>
        <source>Saved %1 with %2 inside</source>
        <translation>已儲存 %1，內含 %2</translation>
    </message>
    <message>
        <source>Cancelled. The records are still those from before you reloaded the input.</source>
        <translation>已取消。目前仍是重新載入輸入之前的記錄。</translation>
    </message>
    <message>
        <source>Cancelled. The records are still those of the job before your last edit.</source>
        <translation>已取消。目前仍是上次編輯前的作業記錄。</translation>
    </message>
    <message>
        <source>Do not reload</source>
        <translation>不要重新載入</translation>
    </message>
    <message>
        <source>The input is reloaded once this is mended.</source>
        <translation>修正之後就會重新載入輸入。</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Waiting for the job to finish…</source>
        <translation>正在等待作業完成…</translation>
    </message>
    <message>
        <source>The job does not run</source>
        <translation>作業無法執行</translation>
    </message>
    <message>
        <source>The rows shown are from before you reloaded the input, so they cannot be used. Mend this first:</source>
        <translation>畫面上的資料列是重新載入輸入之前的結果，因此無法使用。請先修正：</translation>
    </message>
    <message>
        <source>The rows shown are from before your last edit, so they cannot be used. Undo it, or mend this:</source>
        <translation>畫面上的資料列是上次編輯之前的結果，因此無法使用。請復原該編輯，或修正：</translation>
    </message>
    <message>
        <source>Not saved: this file is a lesson, which would lose its scenes.</source>
        <translation>未儲存：這個檔案是課程，覆寫會失去它的場景。</translation>
    </message>
    <message>
        <source>Wrote %1 to %2, as shown: without what you cancelled</source>
        <translation>已依畫面所示將 %1寫入 %2，不含你取消的變更</translation>
    </message>
    <message>
        <source>Your work on &quot;%1&quot; is not saved. Save it as a job?</source>
        <translation>你在「%1」的修改尚未儲存。要存成作業嗎？</translation>
    </message>
    <message>
        <source>%1 has comments, which saving over it would remove.</source>
        <translation>%1 含有註解，覆寫會移除這些註解。</translation>
    </message>
    <message>
        <source>%1 was changed outside this window. Saving over it would remove those changes.</source>
        <translation>%1 已在這個視窗之外被修改。覆寫會移除那些修改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Saved %1, with edits that the rows do not show yet</source>
        <translation>已儲存 %1，包含資料列尚未反映的編輯</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was saved.</source>
        <translation>匯出已取消，沒有儲存任何檔案。</translation>
    </message>
    <message>
        <source>This is a recording, which holds no job. Give a job file or a data file.</source>
        <translation>這是錄製檔，裡面沒有作業。請指定作業檔或資料檔。</translation>
    </message>
    <message>
        <source>A recording cannot be changed, so it takes no option that changes a job or its input. Give the option to &quot;record&quot;.</source>
        <translation>錄製檔無法修改，因此不接受會改變作業或其輸入的選項。請在執行「record」時加上該選項。</translation>
    </message>
    <message>
        <source>--to needs a name that ends in .shuffle.</source>
        <translation>--to 需要以 .shuffle 結尾的名稱。</translation>
    </message>
    <message>
        <source>The job failed. %1 holds the run up to there.</source>
        <translation>作業失敗。%1 保存了失敗之前的執行過程。</translation>
    </message>
    <message>
        <source>A job file (.toml), a recording (.shuffle), or data files</source>
        <translation>作業檔 (.toml)、錄製檔 (.shuffle) 或資料檔</translation>
    </message>
    <message>
        <source>A text in the recording&apos;s &quot;%1&quot; is longer than the limit of %2 bytes.</source>
        <translation>錄製檔的「%1」中有文字超過 %2 位元組的上限。</translation>
    </message>
    <message>
        <source>The recording is damaged: its &quot;%1&quot; does not fit the rest.</source>
        <translation>錄製檔已損毀：其中的「%1」與其他部分不符。</translation>
    </message>
    <message>
        <source>The recording&apos;s &quot;%1&quot; has more entries than the limit of %2.</source>
        <translation>錄製檔的「%1」項目數超過 %2 的上限。</translation>
    </message>
    <message>
        <source>The recording is damaged: some of its parts overlap.</source>
        <translation>錄製檔已損毀：有些部分互相重疊。</translation>
    </message>
    <message>
        <source>This is not a Shufflescope recording.</source>
        <translation>這不是 Shufflescope 的錄製檔。</translation>
    </message>
    <message>
        <source>This recording is of version %1, and needs a newer Shufflescope. This one reads version %2.</source>
        <translation>這個錄製檔是第 %1 版，需要較新版的 Shufflescope。目前這一版只能讀取第 %2 版。</translation>
    </message>
    <message>
        <source>The recording is damaged, or only a part of it was copied.</source>
        <translation>錄製檔已損毀，或只複製了一部分。</translation>
    </message>
    <message>
        <source>The recording has a stage &quot;%1&quot;, which needs a newer Shufflescope.</source>
        <translation>錄製檔含有「%1」階段，需要較新版的 Shufflescope。</translation>
    </message>
    <message>
        <source>A recording can be at most 1 GB. Record a part of the input.</source>
        <translation>錄製檔最大只能是 1 GB。請只錄製部分輸入。</translation>
    </message>
    <message>
        <source>A recording can hold at most %1 rows, and as many records and lines of output. This run has %2. Record a part of the input.</source>
        <translation>錄製檔最多可容納 %1 列，記錄數與輸出行數的上限也相同。這次執行有 %2。請只錄製部分輸入。</translation>
    </message>
    <message>
        <source>The recording cannot be read: %1</source>
        <translation>無法讀取錄製檔：%1</translation>
    </message>
    <message>
        <source>Not saved: only a name that ends in .shuffle opens as a recording.</source>
        <translation>未儲存：名稱以 .shuffle 結尾的檔案才能當成錄製檔開啟。</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未儲存。%1</translation>
    </message>
    <message>
        <source>A recording, read-only</source>
        <translation>錄製檔，唯讀</translation>
    </message>
    <message>
        <source>Your job</source>
        <translation>你的作業</translation>
    </message>
    <message>
        <source>recording, read-only</source>
        <translation>錄製檔，唯讀</translation>
    </message>
    <message>
        <source>Wait for the export that is under way</source>
        <translation>請等候進行中的匯出完成</translation>
    </message>
    <message>
        <source>Save a recording, with all of the input inside</source>
        <translation>儲存錄製檔（內含全部輸入）</translation>
    </message>
    <message>
        <source>Open a job, a recording or data files</source>
        <translation>開啟作業、錄製檔或資料檔</translation>
    </message>
    <message>
        <source>Save Recor&amp;ding…</source>
        <translation>儲存錄製檔(&amp;D)…</translation>
    </message>
    <message>
        <source>A copies %1 to its reducers, and B copies %2.</source>
        <translation>A 複製 %1 給 reducer，B 則複製 %2。</translation>
    </message>
    <message>
        <source>Words are not rows, so there are no rows to give back. Export the output instead.</source>
        <translation>單字不是資料列，因此沒有可還原的資料列。請改為匯出輸出結果。</translation>
    </message>
    <message>
        <source>With tied records in another order</source>
        <translation>當平手的記錄換一種順序時</translation>
    </message>
    <message>
        <source>With a spill for each record</source>
        <translation>當每筆記錄各溢寫一次時</translation>
    </message>
    <message>
        <source>With spills of %1 records</source>
        <translation>當每 %1 筆記錄溢寫一次時</translation>
    </message>
    <message>
        <source>With one map task</source>
        <translation>用一個 map 任務時</translation>
    </message>
    <message>
        <source>With %1 map tasks</source>
        <translation>用 %1 個 map 任務時</translation>
    </message>
    <message>
        <source>With it</source>
        <translation>有 combiner 時</translation>
    </message>
    <message>
        <source>The combiner changes the result</source>
        <translation>Combiner 改變了結果</translation>
    </message>
    <message>
        <source>Without the combiner the job fails: %1</source>
        <translation>沒有 combiner 時，工作會失敗：%1</translation>
    </message>
    <message>
        <source>Without the combiner the job runs. %1, it fails: %2</source>
        <translation>沒有 combiner 時，工作可以執行。%1，工作會失敗：%2</translation>
    </message>
    <message>
        <source>Without the combiner the job writes %1. %2, it writes %3 instead.</source>
        <translation>沒有 combiner 時，工作寫出 %1。%2，則寫出 %3。</translation>
    </message>
    <message>
        <source>Hadoop may run a combiner never, once or several times, on any share of a key&apos;s records. For %1 that changes the result.</source>
        <translation>Hadoop 可能不執行 combiner，也可能對某個鍵的任何一部分記錄執行一次或多次。對 %1 而言，這會改變結果。</translation>
    </message>
    <message>
        <source>Nothing shows now. %1</source>
        <translation>目前看不出問題。%1</translation>
    </message>
    <message>
        <source>With the combiner run twice</source>
        <translation>當 combiner 執行兩次時</translation>
    </message>
    <message>
        <source>The same lines are written without the combiner, and with it in a sample of %1 arrangements of map tasks and spills.</source>
        <translation>沒有 combiner 時，以及在抽樣的 %1 種 map 任務與溢寫安排下使用它時，寫出的行都相同。</translation>
    </message>
    <message>
        <source>Without the combiner: %1</source>
        <translation>不含 combiner 時：%1</translation>
    </message>
    <message>
        <source>In %1, a number that does not fit in its type wraps round.</source>
        <translation>在 %1 中，超出型別範圍的數字會溢位繞回。</translation>
    </message>
    <message>
        <source>In %1, the fraction is dropped.</source>
        <translation>在 %1 中，小數部分被捨去。</translation>
    </message>
    <message>
        <source>In %1, hash codes stand in for the keys.</source>
        <translation>在 %1 中，雜湊碼取代了鍵。</translation>
    </message>
    <message>
        <source>So the sort comparator puts %1 before %2, which is the wrong way round.</source>
        <translation>因此排序比較器把 %1 排在 %2 之前，順序顛倒了。</translation>
    </message>
    <message>
        <source>The keys reach the reducer in the wrong order, and Hadoop reports nothing.</source>
        <translation>鍵以錯誤的順序到達 reducer，而 Hadoop 不會回報任何問題。</translation>
    </message>
    <message>
        <source>So the grouping comparator calls %1 and %2 equal.</source>
        <translation>因此分組比較器認為 %1 與 %2 相等。</translation>
    </message>
    <message>
        <source>So the sort comparator calls %1 and %2 equal.</source>
        <translation>因此排序比較器認為 %1 與 %2 相等。</translation>
    </message>
    <message>
        <source>Different keys can share one reduce call, and Hadoop reports nothing.</source>
        <translation>不同的鍵可能共用一次 reduce 呼叫，而 Hadoop 不會回報任何問題。</translation>
    </message>
    <message>
        <source>Those keys reach the reducer in any order, and Hadoop reports nothing.</source>
        <translation>這些鍵會以任意順序到達 reducer，而 Hadoop 不會回報任何問題。</translation>
    </message>
    <message>
        <source>So the grouping comparator tells %1 from %2.</source>
        <translation>因此分組比較器認為 %1 與 %2 不同。</translation>
    </message>
    <message>
        <source>Keys that belong together get separate reduce calls.</source>
        <translation>本該同組的鍵會得到不同的 reduce 呼叫。</translation>
    </message>
    <message>
        <source>The grouping comparator loses a difference</source>
        <translation>分組比較器遺漏了差異</translation>
    </message>
    <message>
        <source>The sort comparator loses a difference</source>
        <translation>排序比較器遺漏了差異</translation>
    </message>
    <message>
        <source>%1 loses no difference between the keys of this input.</source>
        <translation>%1沒有遺漏這份輸入中各鍵之間的差異。</translation>
    </message>
    <message>
        <source>%1 lost no difference in a sample of the pairs of keys.</source>
        <translation>%1在抽樣的鍵配對中沒有遺漏差異。</translation>
    </message>
    <message>
        <source>The reducer fails in this order, and gets past that point in another: %1</source>
        <translation>Reducer 在這個順序下失敗，換一種順序就能通過該處：%1</translation>
    </message>
    <message>
        <source>The job runs with one reducer, and fails with %1: %2</source>
        <translation>此工作用一個 reducer 可以執行，用 %1 個則失敗：%2</translation>
    </message>
    <message>
        <source>The job runs with %1 reducers, and fails with one: %2</source>
        <translation>此工作用 %1 個 reducer 可以執行，用一個則失敗：%2</translation>
    </message>
    <message>
        <source>With %1 reducers the job writes the extra line %2.</source>
        <translation>用 %1 個 reducer 時，工作會多寫出一行 %2。</translation>
    </message>
    <message>
        <source>With one reducer the job writes %1. With %2 reducers it writes %3 instead.</source>
        <translation>用一個 reducer 時，工作寫出 %1。用 %2 個 reducer 時則寫出 %3。</translation>
    </message>
    <message>
        <source>The result depends on the number of reducers</source>
        <translation>結果取決於 reducer 的數量</translation>
    </message>
    <message>
        <source>Each reducer has its own state, and runs its own cleanup.</source>
        <translation>每個 reducer 都有自己的狀態，也各自執行 cleanup。</translation>
    </message>
    <message>
        <source>A single reducer meets %1 and then %2, but with %3 reducers they go to reducers %4 and %5.</source>
        <translation>單一 reducer 會先遇到 %1，再遇到 %2；但有 %3 個 reducer 時，它們分別送到 reducer %4 和 %5。</translation>
    </message>
    <message>
        <source>The same lines are written with one reducer as with %1.</source>
        <translation>用一個 reducer 與用 %1 個時，寫出的行相同。</translation>
    </message>
    <message>
        <source>No loop over the values follows one that always reads them all.</source>
        <translation>在必定讀完所有值的迴圈之後，沒有再走訪值的迴圈。</translation>
    </message>
    <message>
        <source>The values are read twice</source>
        <translation>值被讀取了兩次</translation>
    </message>
    <message>
        <source>In the call for %1, two loops go over the values. Hadoop gives each value only once, so when one loop has read them, the other gets none.</source>
        <translation>在 %1 的呼叫中，有兩個迴圈走訪值。Hadoop 每個值只給一次，所以一個迴圈讀完後，另一個就讀不到任何值。</translation>
    </message>
    <message>
        <source>The job fails in that call.</source>
        <translation>工作在該次呼叫中失敗。</translation>
    </message>
    <message>
        <source>That call writes %1. Do all the work in one loop, or copy what the second loop needs during the first.</source>
        <translation>該次呼叫寫出 %1。請在一個迴圈中完成所有工作，或在第一個迴圈中複製第二個迴圈所需的內容。</translation>
    </message>
    <message>
        <source>The output is the same when the reducer is given fresh objects.</source>
        <translation>給 reducer 全新的物件時，輸出不變。</translation>
    </message>
    <message>
        <source>An object is kept without a copy</source>
        <translation>保留了物件卻沒有複製</translation>
    </message>
    <message>
        <source>The reducer keeps a key or a value in a variable. Hadoop reads every record into the same object, so the variable always shows the record read last.</source>
        <translation>reducer 把鍵或值保留在變數中。Hadoop 把每筆記錄都讀進同一個物件，所以該變數顯示的永遠是最後讀到的記錄。</translation>
    </message>
    <message>
        <source>The job fails now, and would not with a copy.</source>
        <translation>工作現在會失敗，若有複製則不會。</translation>
    </message>
    <message>
        <source>The job writes %1 now, and would write %2 with a copy.</source>
        <translation>工作現在寫出 %1，若有複製則會寫出 %2。</translation>
    </message>
    <message>
        <source>With this file, Hadoop would cut the input in other places. Save it unpacked and as UTF-8, or leave out map.tasks.</source>
        <translation>有這個檔案時，Hadoop 會在別的位置切分輸入。請將它解壓縮並存成 UTF-8，或不要設定 map.tasks。</translation>
    </message>
    <message>
        <source>Map tasks: %1 here, and %2 on Hadoop.</source>
        <translation>Map 任務：這裡有 %1 個，Hadoop 上有 %2 個。</translation>
    </message>
    <message>
        <source>The combiner writes %1 values, and a record has %2: the key&apos;s fields, then the value&apos;s.</source>
        <translation>combiner 寫出 %1 個值，但一筆記錄有 %2 個：先是鍵的欄位，再來是值的欄位。</translation>
    </message>
    <message>
        <source>The combiner writes %1 as &quot;%2&quot;, whose type %3 cannot hold it. A combiner must write the types that the mapper emits.</source>
        <translation>combiner 把 %1 寫入「%2」，但其型別 %3 容納不下。combiner 必須寫出與 mapper 輸出相同的型別。</translation>
    </message>
    <message>
        <source>Expected a list of map tasks, such as [2, 0, 1].</source>
        <translation>應為 map 任務的清單，例如 [2, 0, 1]。</translation>
    </message>
    <message>
        <source>There is no finding &quot;%1&quot;. %2</source>
        <translation>沒有名為「%1」的檢查結果。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not text, so it has no words.</source>
        <translation>「%1」不是文字，因此沒有單字。</translation>
    </message>
    <message>
        <source>A combiner needs one aggregate for each field of the value: (%1).</source>
        <translation>combiner 需要為值的每個欄位各指定一個彙總：(%1)。</translation>
    </message>
    <message>
        <source>A combiner must write the types that the mapper emits, and %1 is no %2.</source>
        <translation>combiner 必須寫出與 mapper 輸出相同的型別，而 %1 不是 %2。</translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation>刻意如此：%1</translation>
    </message>
    <message>
        <source>Combine with %1</source>
        <translation>以 %1 合併</translation>
    </message>
    <message>
        <source>Remove the combiner</source>
        <translation>移除 combiner</translation>
    </message>
    <message>
        <source>Use one map task</source>
        <translation>使用一個 map 任務</translation>
    </message>
    <message>
        <source>Use %1 map tasks</source>
        <translation>使用 %1 個 map 任務</translation>
    </message>
    <message>
        <source>Use one map task, with a spill for each record</source>
        <translation>使用一個 map 任務，每筆記錄溢寫一次</translation>
    </message>
    <message>
        <source>Use one map task, with spills of %1 records</source>
        <translation>使用一個 map 任務，每 %1 筆記錄溢寫一次</translation>
    </message>
    <message>
        <source>Compare the numbers without the cast</source>
        <translation>不經轉型，直接比較數字</translation>
    </message>
    <message>
        <source>Compare the keys in place of their hash codes</source>
        <translation>比較鍵本身，而非其雜湊碼</translation>
    </message>
    <message>
        <source>Do the work of both loops in one</source>
        <translation>把兩個迴圈的工作合在一個迴圈中</translation>
    </message>
    <message>
        <source>Copy the fields that are needed</source>
        <translation>複製所需的欄位</translation>
    </message>
    <message>
        <source>Move %1 into the key and sort by it, descending</source>
        <translation>把 %1 移入鍵，並依它遞減排序</translation>
    </message>
    <message>
        <source>Use compare(), which gives 0 for equal keys</source>
        <translation>改用 compare()，鍵相等時它會傳回 0</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Combine</translation>
    </message>
    <message>
        <source>Recombine</source>
        <translation>再 Combine</translation>
    </message>
    <message>
        <source>The combiner has replaced each run&apos;s equal keys by what it wrote for them.</source>
        <translation>combiner 已用它寫出的記錄取代每個排序段中相等的鍵。</translation>
    </message>
    <message>
        <source>A map task with three spills or more has run the combiner again.</source>
        <translation>溢寫三次以上的 map 任務已再次執行 combiner。</translation>
    </message>
    <message>
        <source>Map task %1 has fewer than three spills, so it does not combine %2 again.</source>
        <translation>map 任務 %1 的溢寫少於三次，因此不再對 %2 執行 combiner。</translation>
    </message>
    <message>
        <source>Map task %1 runs the combiner on %2 alone, and it writes %3.</source>
        <translation>map 任務 %1 單獨對 %2 執行 combiner，寫出 %3。</translation>
    </message>
    <message>
        <source>Map task %1 combines its %2 records with the key %3 into %4, so one record goes on in place of %2.</source>
        <translation>map 任務 %1 把鍵為 %3 的 %2 筆記錄結合成 %4，因此只送出一筆而非 %2 筆。</translation>
    </message>
    <message>
        <source>Map task %1 runs the combiner on its %2 records with the key %3, and it writes %4.</source>
        <translation>map 任務 %1 對鍵為 %3 的 %2 筆記錄執行 combiner，寫出 %4。</translation>
    </message>
    <message>
        <source>passed on: fewer than three spills</source>
        <translation>直接傳遞：溢寫少於三次</translation>
    </message>
    <message>
        <source>%1 with this key → %2</source>
        <translation>此鍵共 %1 → %2</translation>
    </message>
    <message>
        <source>What does the combiner of map task %1 write for the key %2?</source>
        <translation>map 任務 %1 的 combiner 會為鍵 %2 寫出什麼？</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 筆</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Each reducer has fetched its sorted run from every map task.</source>
        <translation>每個 reducer 都已從每個 map 任務取得自己的排序段。</translation>
    </message>
    <message>
        <source>Reducer %1 fetches its run from map task %2: %3, already sorted, starting with %4.</source>
        <translation>reducer %1 從 map 任務 %2 取得排序段：%3，已排好序，從 %4 開始。</translation>
    </message>
    <message>
        <source>%1 crosses from map task %2 to reducer %3, as record %4 of %5 in its run.</source>
        <translation>%1 從 map 任務 %2 傳到 reducer %3，是該排序段 %5 筆中的第 %4 筆。</translation>
    </message>
    <message>
        <source>from map task %1 to reducer %2</source>
        <translation>從 map 任務 %1 到 reducer %2</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢寫</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合併</translation>
    </message>
    <message>
        <source>Each map task has merged its spills into one sorted run for each reducer.</source>
        <translation>每個 map 任務都已把溢寫合併，給每個 reducer 一個排序段。</translation>
    </message>
    <message>
        <source>Each reducer has merged its sorted runs. It sorts nothing itself.</source>
        <translation>每個 reducer 都已合併它的排序段。reducer 本身不做排序。</translation>
    </message>
    <message>
        <source>Map task %1 merges its spills for reducer %2, and takes %3 from spill %4.</source>
        <translation>map 任務 %1 合併給 reducer %2 的溢寫，從溢寫 %4 取出 %3。</translation>
    </message>
    <message>
        <source>Reducer %1 takes the least key at the front of its runs: %2, from map task %3.</source>
        <translation>reducer %1 從各排序段的開頭取出最小的鍵：%2，來自 map 任務 %3。</translation>
    </message>
    <message>
        <source>%1 It ties with the one from map task %2, and Hadoop may take either first.</source>
        <translation>%1它與來自 map 任務 %2 的鍵相等，Hadoop 可能先取任何一個。</translation>
    </message>
    <message>
        <source>nothing to merge it with</source>
        <translation>沒有可合併的對象</translation>
    </message>
    <message>
        <source>Which key does the merge for reducer %1 take next?</source>
        <translation>reducer %1 的合併接下來會取哪個鍵？</translation>
    </message>
    <message>
        <source>1 partition</source>
        <translation>1 個分區</translation>
    </message>
    <message>
        <source>%1 partitions</source>
        <translation>%1 個分區</translation>
    </message>
    <message>
        <source>Each map task has sorted its records for each reducer, by the sort comparator.</source>
        <translation>每個 map 任務都已用排序比較器，把給各 reducer 的記錄排好。</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>在%1 中，%2</translation>
    </message>
    <message>
        <source>alone in its partition</source>
        <translation>分區中只有這一筆</translation>
    </message>
    <message>
        <source>Which key sorts first for reducer %1?</source>
        <translation>給 reducer %1 的鍵中，哪個排最前面？</translation>
    </message>
    <message>
        <source>Which key sorts next for reducer %1?</source>
        <translation>給 reducer %1 的鍵中，下一個是哪個？</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在%1 中：%2</translation>
    </message>
    <message>
        <source>%1 is the only key for reducer %2, so there is nothing to compare.</source>
        <translation>%1 是給 reducer %2 的唯一一個鍵，因此不必比較。</translation>
    </message>
    <message>
        <source>%1 sorts first for reducer %2, before %3: %4.</source>
        <translation>給 reducer %2 的鍵中，%1 排最前面，在 %3 之前：%4。</translation>
    </message>
    <message>
        <source>Combine input records</source>
        <translation>Combine 輸入記錄數</translation>
    </message>
    <message>
        <source>Combine output records</source>
        <translation>Combine 輸出記錄數</translation>
    </message>
    <message>
        <source>Records copied</source>
        <translation>複製的記錄數</translation>
    </message>
    <message>
        <source>Bytes copied</source>
        <translation>複製的位元組數</translation>
    </message>
    <message>
        <source>spill %2 of map task %1</source>
        <translation>map 任務 %1 的溢寫 %2</translation>
    </message>
    <message>
        <source>map task %1</source>
        <translation>map 任務 %1</translation>
    </message>
    <message>
        <source>The combiner wrote more than the limit of %1 records.</source>
        <translation>combiner 寫出的記錄超過 %1 筆的上限。</translation>
    </message>
    <message>
        <source>A job without reducers can have at most %1 map tasks.</source>
        <translation>沒有 reducer 的作業最多只能有 %1 個 map 任務。</translation>
    </message>
    <message>
        <source>each word of %1</source>
        <translation>%1 的每個單字</translation>
    </message>
    <message>
        <source>no reducers: map only</source>
        <translation>沒有 reducer：只做 map</translation>
    </message>
    <message>
        <source>one of each key</source>
        <translation>每個鍵留一筆</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>依序</translation>
    </message>
    <message>
        <source>reordered</source>
        <translation>已調換順序</translation>
    </message>
    <message>
        <source>A job without reducers has no groups.</source>
        <translation>沒有 reducer 的作業沒有群組。</translation>
    </message>
    <message>
        <source>What a combiner writes depends on all of its map task&apos;s records. Remove it first.</source>
        <translation>combiner 寫出的內容取決於其 map 任務的所有記錄。請先移除 combiner。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選器</translation>
    </message>
    <message>
        <source>keeps the line</source>
        <translation>保留這一行</translation>
    </message>
    <message>
        <source>drops the line</source>
        <translation>捨棄這一行</translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>傳回 %1</translation>
    </message>
    <message>
        <source>no combiner</source>
        <translation>無 combiner</translation>
    </message>
    <message>
        <source>with it</source>
        <translation>有 combiner</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>複製量</translation>
    </message>
    <message>
        <source>Compare Without the &amp;Combiner</source>
        <translation>與沒有 combiner 時比較(&amp;C)</translation>
    </message>
    <message>
        <source>remove the combiner</source>
        <translation>移除 combiner</translation>
    </message>
    <message>
        <source>Emit</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>Map tasks</source>
        <translation>Map 任務</translation>
    </message>
    <message>
        <source>one for each file</source>
        <translation>每個檔案一個</translation>
    </message>
    <message>
        <source>change the map tasks</source>
        <translation>變更 map 任務</translation>
    </message>
    <message>
        <source>Records per spill</source>
        <translation>每次溢寫的記錄數</translation>
    </message>
    <message>
        <source>all in one</source>
        <translation>全部一次</translation>
    </message>
    <message>
        <source>change the spills</source>
        <translation>變更溢寫</translation>
    </message>
    <message>
        <source>one record for each line</source>
        <translation>每行一筆記錄</translation>
    </message>
    <message>
        <source>With 0 reducers nothing is shuffled: each map task writes its own part file.</source>
        <translation>reducer 為 0 個時不會進行 shuffle：每個 map 任務各寫出自己的 part 檔。</translation>
    </message>
    <message>
        <source>The order of fetching</source>
        <translation>取得的順序</translation>
    </message>
    <message>
        <source>add a combiner</source>
        <translation>加入 combiner</translation>
    </message>
    <message>
        <source>Edit the combiner…</source>
        <translation>編輯 combiner…</translation>
    </message>
    <message>
        <source>Add a combiner…</source>
        <translation>加入 combiner…</translation>
    </message>
    <message>
        <source>A combiner shrinks each map task&apos;s sorted records before they are copied. Hadoop may run it never, once or many times.</source>
        <translation>Combiner 會在複製之前縮減每個 map 任務排序好的記錄。Hadoop 可能不執行它，也可能執行一次或多次。</translation>
    </message>
    <message>
        <source>change the combiner</source>
        <translation>變更 combiner</translation>
    </message>
    <message>
        <source>With 0 reducers, Hadoop never runs the combiner.</source>
        <translation>reducer 為 0 個時，Hadoop 不會執行 combiner。</translation>
    </message>
    <message>
        <source>The value has no fields, so one record is kept of each key.</source>
        <translation>值沒有欄位，所以每個鍵只保留一筆記錄。</translation>
    </message>
    <message>
        <source>Records that the sort calls equal become one, with these values:</source>
        <translation>排序視為相等的記錄會合成一筆，其值如下：</translation>
    </message>
    <message>
        <source>Use a combiner</source>
        <translation>使用 combiner</translation>
    </message>
    <message>
        <source>The order in which runs are fetched</source>
        <translation>擷取各排序段的順序</translation>
    </message>
    <message>
        <source>▲ Earlier</source>
        <translation>▲ 提前</translation>
    </message>
    <message>
        <source>▼ Later</source>
        <translation>▼ 延後</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反轉</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>change the order of fetching</source>
        <translation>變更擷取順序</translation>
    </message>
    <message>
        <source>Each reducer fetches a run from every map task, in an order that Hadoop does not promise. Change it, and records whose keys tie change places.</source>
        <translation>每個 reducer 都向每個 map 任務擷取一個排序段，Hadoop 不保證其順序。改變順序，鍵平手的記錄就會換位置。</translation>
    </message>
    <message>
        <source>There is only one run to fetch. Set the number of map tasks in the Map rule.</source>
        <translation>只有一個排序段可擷取。請在 Map 規則中設定 map 任務的數量。</translation>
    </message>
    <message>
        <source>0 (map only)</source>
        <translation>0（只有 map）</translation>
    </message>
    <message>
        <source>Warn me again</source>
        <translation>恢復警告</translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation>標示為刻意如此</translation>
    </message>
    <message>
        <source>map task %1, for reducer %2</source>
        <translation>map 任務 %1，給 reducer %2</translation>
    </message>
    <message>
        <source>for reducer %1</source>
        <translation>給 reducer %1</translation>
    </message>
    <message>
        <source>spill %1, %2</source>
        <translation>溢寫 %1，%2</translation>
    </message>
    <message>
        <source>Previous statement</source>
        <translation>上一個陳述式</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>下一個陳述式</translation>
    </message>
    <message>
        <source>The code of this step</source>
        <translation>這一步的程式碼</translation>
    </message>
    <message>
        <source>running the code up to here…</source>
        <translation>正在執行程式碼到這裡…</translation>
    </message>
    <message>
        <source>%1 of %2: as the call begins</source>
        <translation>第 %1 個，共 %2 個：呼叫開始時</translation>
    </message>
    <message>
        <source>%1 of %2 in this step</source>
        <translation>這一步的第 %1 個，共 %2 個</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>state, was %1</source>
        <translation>狀態，原為 %1</translation>
    </message>
    <message>
        <source>state</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>The Map Tasks</source>
        <translation>Map 任務</translation>
    </message>
    <message>
        <source>Sort to Merge</source>
        <translation>排序到合併</translation>
    </message>
    <message>
        <source>words of %1</source>
        <translation>%1 的單字</translation>
    </message>
    <message>
        <source>Records copied differ</source>
        <translation>複製的記錄數不同</translation>
    </message>
    <message>
        <source>Follow the rule above each column. Fill in the records that it holds, draw a box round each reduce call, and write down what each call writes.</source>
        <translation>依照每一欄上方的規則，填入該欄的記錄，把每次 reduce 呼叫框起來，並寫下每次呼叫的輸出。</translation>
    </message>
</context>
</TS>
