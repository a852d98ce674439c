const knight = (d) =>
    d.reduceRight((below, row) => {
        let right = Infinity;
        for (let j = row.length - 1; j >= 0; j--) right = row[j] = Math.max(1, Math.min(right, below[j]) - row[j]);
        return row;
    }, d[0].map((_, j) => (j == d[0].length - 1 ? 1 : Infinity)))[0];
